package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Filters;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Code that declares to the runtime which entities a system or row matches, and in what order. */
final class TermsCode {
  private TermsCode() {}

  /** An expression that declares a component and gives its store. */
  static CodeBlock store(String terms, Binding.OfComponent use) {
    ClassName type = use.component().type();
    return use.fromParent()
        ? CodeBlock.of(
            "$N.fromParent($T.class, $S, $L)", terms, type, use.variant(), !use.optional())
        : CodeBlock.of(
            "$N.$N($T.class, $S, $L)",
            terms,
            use.optional() ? "maybe" : "require",
            type,
            use.variant(),
            use.writesInPlace());
  }

  /** An expression that gives an index. */
  static CodeBlock index(String wiring, Binding.OfIndex index) {
    return CodeBlock.of(
        "$N.$N($L, $S,$W$L,$W$L)",
        wiring,
        Names.decapitalize(index.kind().type.simpleName()),
        literal(index.component()),
        index.variant(),
        list(index.filters().with()),
        list(index.filters().without()));
  }

  private static CodeBlock list(List<ComponentModel> components) {
    return CodeBlock.of(
        "$T.of($L)",
        List.class,
        Specs.commas(components.stream().map(TermsCode::literal).toList()));
  }

  static CodeBlock filters(String terms, Filters filters) {
    CodeBlock.Builder code = CodeBlock.builder();
    filters
        .with()
        .forEach(component -> code.addStatement("$N.with($L)", terms, literal(component)));
    filters
        .without()
        .forEach(component -> code.addStatement("$N.without($L)", terms, literal(component)));
    if (!filters.anyOf().isEmpty()) {
      code.addStatement(
          "$N.anyOf($L)",
          terms,
          Specs.commas(filters.anyOf().stream().map(TermsCode::literal).toList()));
    }
    filters
        .added()
        .forEach(component -> code.addStatement("$N.added($L)", terms, literal(component)));
    filters
        .changed()
        .forEach(component -> code.addStatement("$N.changed($L)", terms, literal(component)));
    filters.sortKeys().forEach(key -> code.addStatement("$N.$L", terms, sort(key)));
    return code.build();
  }

  private static CodeBlock literal(ComponentModel component) {
    return CodeBlock.of("$T.class", component.type());
  }

  private static CodeBlock sort(SortKey key) {
    CodeBlock common =
        CodeBlock.of("$L, $S, $L", literal(key.component()), key.column(), key.descending());
    SortKey.Computed computed = key.computed();
    if (computed == null) {
      return CodeBlock.of("sortByColumn($L)", common);
    }
    TypeName type = computed.type();
    if (type.equals(TypeName.FLOAT) || type.equals(TypeName.DOUBLE)) {
      return CodeBlock.of(
          "sortByDouble($L,$W$L)",
          common,
          function(computed, CodeBlock.of("$T.NEGATIVE_INFINITY", Double.class), ""));
    }
    CodeBlock least = CodeBlock.of("$T.MIN_VALUE", Long.class);
    if (type.equals(Api.ENTITY)) {
      List<String> toIndex =
          Stream.concat(computed.accessors().stream(), Stream.of("index()")).toList();
      return CodeBlock.of(
          "sortByLong($L,$W$L)",
          common,
          function(new SortKey.Computed(computed.start(), toIndex, TypeName.INT), least, ""));
    }
    return type.isPrimitive()
        ? CodeBlock.of(
            "sortByLong($L,$W$L)",
            common,
            function(computed, least, type.equals(TypeName.BOOLEAN) ? " ? 1 : 0" : ""))
        : CodeBlock.of(
            "sortByComparable($L,$W$L)", common, function(computed, CodeBlock.of("null"), ""));
  }

  /** A lambda that follows the accessors, and gives {@code least} if it meets null on the way. */
  private static CodeBlock function(SortKey.Computed computed, CodeBlock least, String conversion) {
    if (computed.accessors().isEmpty()) {
      return CodeBlock.of("value -> value");
    }
    List<CodeBlock> nulls = new ArrayList<>();
    CodeBlock reached = CodeBlock.of("(($T) value)", computed.start());
    for (String accessor : computed.accessors()) {
      nulls.add(
          nulls.isEmpty() ? CodeBlock.of("value == null") : CodeBlock.of("$L == null", reached));
      reached = CodeBlock.of("$L.$L", reached, accessor);
    }
    return CodeBlock.of(
        "value -> $L$W? $L$W: $L$L", CodeBlock.join(nulls, "$W|| "), least, reached, conversion);
  }
}
