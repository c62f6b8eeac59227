package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;

/** The files for one declaration, all in its package. */
public record Generated(String packageName, List<TypeSpec> types, List<Text> texts) {
  /** A file that is not Java. */
  public record Text(String name, String content) {}

  static Generated beside(ClassName owner, List<TypeSpec> types) {
    return new Generated(owner.packageName(), types, List.of());
  }
}
