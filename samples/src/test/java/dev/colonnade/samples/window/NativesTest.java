package dev.colonnade.samples.window;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.Library;
import org.lwjgl.system.ThreadLocalUtil;

class NativesTest {
  /** LWJGL checks the JNI version once, when this class starts, so it gets a JVM of its own. */
  static final class Start {
    private Start() {}

    public static void main(String[] args) throws ClassNotFoundException {
      Library.initialize();
      Class.forName(ThreadLocalUtil.class.getName());
    }
  }

  @Test
  void lwjglSupportsThisJdk() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-classpath",
                System.getProperty("java.class.path"),
                Start.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8)).doesNotContain("[LWJGL]");
    assertThat(java.waitFor()).isEqualTo(0);
  }
}
