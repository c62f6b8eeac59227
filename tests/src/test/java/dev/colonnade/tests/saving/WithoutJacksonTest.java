package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.World;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WithoutJacksonTest {
  /** Runs in the class loader that lacks Jackson, so it uses nothing of the test libraries. */
  public static final class Program implements Function<Runnable, List<String>> {
    @Override
    public List<String> apply(Runnable afterBinaryWork) {
      Sandbox world = Sandboxes.create(Layout.CHUNKED);
      world.spawn(new Position(1, 2));
      world.restore(world.snapshot());
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      world.save(out);
      world.load(new ByteArrayInputStream(out.toByteArray()));
      world.merge(new ByteArrayInputStream(out.toByteArray()));
      Recording recording = Recording.start(world);
      recording.stop();
      recording.save(out);
      recording.replay(world);
      afterBinaryWork.run();

      List<String> messages = new ArrayList<>();
      InputStream in = InputStream.nullInputStream();
      for (Runnable call :
          List.<Runnable>of(
              () -> world.saveJson(out),
              () -> world.loadJson(in),
              () -> world.mergeJson(in),
              () -> Prefabs.load(world, in, "none"))) {
        try {
          call.run();
        } catch (IllegalStateException e) {
          messages.add(e.getMessage());
        }
      }
      return messages;
    }
  }

  @Test
  @SuppressWarnings("unchecked") // It is a Program of the other class loader.
  void onlyJsonNeedsJacksonAndItSaysSo() throws Exception {
    URL[] path =
        Stream.of(World.class, Program.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    List<String> asked = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("com.fasterxml.")) {
              asked.add(name);
            }
            return super.findClass(name);
          }
        }) {
      var program =
          (Function<Runnable, List<String>>)
              loader.loadClass(Program.class.getName()).getConstructor().newInstance();

      List<String> messages = program.apply(() -> assertThat(asked).isEmpty());

      assertThat(asked).isNotEmpty();
      assertThat(messages).hasSize(4);
      messages.forEach(
          message -> assertThat(message).contains("com.fasterxml.jackson.core:jackson-core"));
    }
  }
}
