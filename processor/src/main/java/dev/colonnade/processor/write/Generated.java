package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Declaration;
import java.util.List;

/** The files for one declaration, all in its package. */
public record Generated(String packageName, List<TypeSpec> types, List<Text> texts) {
  /** A file that is not Java. */
  public record Text(String name, String content) {}

  /** The same files, of which the declaration's companion tells later compilations the option. */
  public Generated markedAsReadingKotlin(Declaration declaration) {
    String companion = declaration.generatedTypes().get(0).simpleName();
    return new Generated(
        packageName,
        types.stream()
            .map(
                type ->
                    companion.equals(type.name())
                        ? type.toBuilder().addAnnotation(Spi.READS_KOTLIN).build()
                        : type)
            .toList(),
        texts);
  }

  static Generated beside(ClassName owner, List<TypeSpec> types) {
    return new Generated(owner.packageName(), types, List.of());
  }
}
