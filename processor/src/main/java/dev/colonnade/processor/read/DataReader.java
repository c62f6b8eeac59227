package dev.colonnade.processor.read;

import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.Storage;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads events and resources. A record is flattened where it can be, and otherwise kept whole. */
final class DataReader {
  private final Catalog catalog;

  DataReader(Catalog catalog) {
    this.catalog = catalog;
  }

  EventModel event(TypeElement type) {
    Dialect dialect = catalog.dialects().of(type, "Event");
    if (catalog.checkNoObstacle(type, dialect)
        && catalog.checkKind(
            type, KnownAnnotation.EVENT, dialect.isRecord(type), dialect.recordInWords(type))) {
      catalog.checkNotPrivate(type);
    }
    return new EventModel(data(type, dialect, true), dialect.mayBeMutable(type.asType()));
  }

  ResourceModel resource(TypeElement type) {
    KnownAnnotations annotations = KnownAnnotations.on(type);
    catalog.checkNotPrivate(type);
    if (!annotations.text(KnownAnnotation.RESOURCE).isEmpty()) {
      catalog
          .problems()
          .add(
              Sites.of(type),
              Message.MISPLACED_ANNOTATION,
              "Resource(\"" + annotations.text(KnownAnnotation.RESOURCE) + "\")",
              "a type",
              "a parameter");
    }
    Dialect dialect = catalog.dialects().of(type, "Resource");
    return new ResourceModel(
        data(type, dialect, annotations.get(KnownAnnotation.RESOURCE).flag("saved")),
        dialect.creationOf(type));
  }

  private DataModel data(TypeElement type, Dialect dialect, boolean saved) {
    String name = Mirrors.nameOf(type);
    if (dialect.isRecord(type) && !Mirrors.isGeneric(type)) {
      FieldReader fields = new FieldReader(catalog, type, dialect, false);
      DataModel flattened = fields.flattened(name, saved);
      if (fields.obstacles().isEmpty() && !flattened.isTooLarge()) {
        return flattened;
      }
    }
    // A class that is not state, such as a renderer, may reach a great many types.
    FieldReader reader = new FieldReader(catalog, type, dialect, false);
    return saved || type.getKind() == ElementKind.ENUM
        ? reader.whole(name, saved)
        : reader.undescribed(Storage.REFERENCE, name, false);
  }
}
