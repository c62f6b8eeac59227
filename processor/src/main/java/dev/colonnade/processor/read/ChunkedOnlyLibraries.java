package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Finds the types of other compilations that have no code for the aggregation layout. */
final class ChunkedOnlyLibraries {
  private final Catalog catalog;
  private final Map<ClassName, Boolean> marked = new HashMap<>();

  ChunkedOnlyLibraries(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The first such type that a declaration's code for the aggregation layout would need. */
  Optional<ClassName> neededBy(Declaration declaration) {
    return needs(declaration).filter(this::isMarked).map(Declaration::type).findFirst();
  }

  /** Components come first, since a row or system may be marked only because of one. */
  private static Stream<? extends Declaration> needs(Declaration declaration) {
    if (declaration instanceof WorldModel world) {
      return Stream.<List<? extends Declaration>>of(
              world.components(), world.rows(), world.declarers())
          .flatMap(List::stream);
    } else if (declaration instanceof SystemClassModel owner) {
      return owner.calls().stream().flatMap(ChunkedOnlyLibraries::componentsOf);
    }
    return declaration instanceof RowModel row ? componentsOf(row.signature()) : Stream.empty();
  }

  private static Stream<? extends Declaration> componentsOf(Signature signature) {
    return signature.components().stream().map(Binding.OfComponent::component);
  }

  private boolean isMarked(Declaration declaration) {
    return !catalog.isOwn(declaration.type())
        && marked.computeIfAbsent(
            declaration.generatedTypes().get(0),
            name -> {
              TypeElement companion = catalog.find(name);
              return companion != null
                  && KnownAnnotations.on(companion).has(KnownAnnotation.CHUNKED_ONLY);
            });
  }
}
