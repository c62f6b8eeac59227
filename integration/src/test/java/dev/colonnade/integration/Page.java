package dev.colonnade.integration;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual, as a source of things to paste. */
enum Page {
  README("README.md"),
  SETUP("docs/setup.md"),
  PLATFORMS("docs/platforms.md"),
  KOTLIN("docs/kotlin.md");

  private static final Pattern BLOCK =
      Pattern.compile("^```(\\w*)\\R(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);

  private final String file;

  Page(String file) {
    this.file = file;
  }

  /** The first code block in a language that contains some text. */
  String block(String language, String containing) throws IOException {
    return BLOCK
        .matcher(Folder.CHECKOUT.read(file))
        .results()
        .filter(block -> block.group(1).equals(language) && block.group(2).contains(containing))
        .map(block -> block.group(2))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError(file + " has no " + language + " block with " + containing));
  }

  /** The arguments of the first command, on a line of its own or inline, that starts so. */
  List<String> arguments(String start) throws IOException {
    return Pattern.compile("(?m)(?:^|`)(" + Pattern.quote(start) + "[^`#\\n]*)")
        .matcher(Folder.CHECKOUT.read(file))
        .results()
        .findFirst()
        .map(command -> Stream.of(command.group(1).trim().split(" +")).skip(1).toList())
        .orElseThrow(() -> new AssertionError(file + " has no command " + start));
  }
}
