package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Reads {@code @Row} records. */
final class RowReader {
  private final Catalog catalog;

  RowReader(Catalog catalog) {
    this.catalog = catalog;
  }

  RowModel read(TypeElement type) {
    Site site = Sites.of(type);
    boolean sound =
        catalog.checkKind(type, KnownAnnotation.ROW, Mirrors.isRecord(type), "a record")
            && catalog.checkNotGeneric(type, KnownAnnotation.ROW)
            && catalog.checkNotPrivate(type);
    BindingReader bindings = new BindingReader(catalog, type);
    List<Parameter> fields =
        sound
            ? Variable.fieldsOf(type).stream()
                .flatMap(field -> bindings.rowField(field).stream())
                .toList()
            : List.of();
    return new RowModel(
        ClassName.get(type),
        new Signature(
            site, Mirrors.nameOf(type), true, Mirrors.constructorsOf(type).size() > 1, fields),
        new FilterReader(catalog, type, KnownAnnotations.on(type), site).read());
  }
}
