package dev.colonnade.internal.command;

import static com.google.common.truth.Truth.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * HotSpot inlines a hot method of up to 325 bytes of bytecode, but not one that it has already
 * compiled to much machine code. So a thin public method stays inlinable only if what it calls is
 * too large to be drawn into it.
 */
final class InliningTest {
  private static final int LARGEST_INLINED = 325;

  @Test
  void directChangesStayOutOfTheWorldsMethods() throws Exception {
    assertThat(bytecodeSize(DirectChanges.class, "apply")).isGreaterThan(LARGEST_INLINED);
  }

  @Test
  void theSpawnShortcutStaysOutOfTheWorldsMethods() throws Exception {
    Class<?> shortcut = Class.forName("dev.colonnade.internal.chunk.ChunkShortcut");
    assertThat(bytecodeSize(shortcut, "spawn")).isGreaterThan(LARGEST_INLINED);
  }

  @Test
  void queueingStaysOutOfTheCommandsMethods() throws Exception {
    assertThat(bytecodeSize(CommandBuffer.class, "add")).isGreaterThan(LARGEST_INLINED);
  }

  @Test
  void systemsAreCompiledApartFromTheUsersCall() throws Exception {
    Class<?> stepper = Class.forName("dev.colonnade.internal.schedule.Stepper");
    assertThat(bytecodeSize(stepper, "complete")).isGreaterThan(LARGEST_INLINED);
  }

  private static int bytecodeSize(Class<?> type, String method) throws Exception {
    StringWriter listing = new StringWriter();
    String file = Path.of(type.getResource(type.getSimpleName() + ".class").toURI()).toString();
    PrintWriter out = new PrintWriter(listing, true);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file);
    String code = listing.toString().split(" " + method + "\\(", 2)[1].split("\\R\\R", 2)[0];
    return Pattern.compile("(?m)(?<=^ {1,12})\\d+(?=: [a-z])")
        .matcher(code)
        .results()
        .map(MatchResult::group)
        .mapToInt(Integer::parseInt)
        .max()
        .orElseThrow();
  }
}
