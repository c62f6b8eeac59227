package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Site;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * Says in which {@link Dialect} a declaration is read. The option decides for this compilation's
 * own. A library's must be read as they were when its code was written, which marks itself.
 */
public final class Dialects {
  /** The name of the processor option. */
  public static final String OPTION = "colonnade.kotlin";

  private final Catalog catalog;
  private final Dialect kotlin;
  private final boolean isUnset;
  private final boolean isOn;
  private final Map<ClassName, Dialect> byCompanion = new HashMap<>();

  Dialects(Catalog catalog, Map<String, String> options) {
    this.catalog = catalog;
    kotlin = new Dialect(new KotlinClasses(catalog.elements()));
    // An option without a value maps to null.
    String setting = options.getOrDefault(OPTION, "false");
    isUnset = !options.containsKey(OPTION);
    isOn = "true".equals(setting);
    if (!isOn && !"false".equals(setting)) {
      catalog
          .problems()
          .add(Site.NOWHERE, Message.BAD_OPTION, OPTION, setting == null ? "" : setting);
    }
  }

  /** Whether the user has not chosen. */
  boolean isUnset() {
    return isUnset;
  }

  /** That of this compilation. */
  Dialect own() {
    return isOn ? kotlin : Dialect.JAVA;
  }

  /** That of a declaration whose companion has a role, as in {@link Names#companion}. */
  Dialect of(TypeElement type, String role) {
    return of(type, role, own());
  }

  /** A library's class that has no companion may only seem to have systems, because of bridges. */
  Dialect ofSystems(TypeElement type) {
    return of(type, "Systems", kotlin);
  }

  private Dialect of(TypeElement type, String role, Dialect withoutCompanion) {
    ClassName name = ClassName.get(type);
    if (catalog.isOwn(name) || catalog.isCompiled(name)) {
      return own();
    }
    return byCompanion.computeIfAbsent(
        Names.companion(name, role),
        companionName -> {
          TypeElement companion = catalog.find(companionName);
          if (companion == null) {
            return withoutCompanion;
          }
          return KnownAnnotations.on(companion).has(KnownAnnotation.READS_KOTLIN)
              ? kotlin
              : Dialect.JAVA;
        });
  }

  /** A family has no code of its own, so a library's goes by its members'. */
  Dialect ofFamily(TypeElement family) {
    if (catalog.isCompiled(ClassName.get(family))
        || !KnownAnnotations.on(family).has(KnownAnnotation.KOTLIN_METADATA)) {
      return own();
    }
    return membersOf(family).findFirst().map(member -> of(member, "Component")).orElse(own());
  }

  private Stream<TypeElement> membersOf(TypeElement type) {
    return KnownAnnotations.on(type).has(KnownAnnotation.COMPONENT)
        ? Stream.of(type)
        : kotlin.permittedBy(type).stream().flatMap(Optional::stream).flatMap(this::membersOf);
  }
}
