package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Assertions on a compilation that fails. */
final class Errors {
  private Errors() {}

  /**
   * Asserts that there is exactly one error, at this place, and returns its text without indents.
   */
  static String only(Compilation compilation, String file, int line) {
    assertWithMessage("errors").that(compilation.errors()).hasSize(1);
    Diagnostic<? extends JavaFileObject> error = compilation.errors().get(0);
    assertWithMessage("file of %s", error).that(error.getSource().getName()).endsWith(file);
    assertWithMessage("line of %s", error).that(error.getLineNumber()).isEqualTo(line);
    return error
        .getMessage(Locale.ROOT)
        .lines()
        .map(String::strip)
        .collect(Collectors.joining("\n"));
  }
}
