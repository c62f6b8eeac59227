package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The way from a value to one of its fields, through those that are flattened. */
public record FieldPath(List<Field> steps) {
  /** The field at the end. */
  public Field field() {
    return steps.get(steps.size() - 1);
  }

  /** Whether it ends in a column, and not in a flattened record. */
  public boolean isColumn() {
    return field().kind() != Field.Kind.FLATTENED;
  }

  /** The name in files, like {@code pos.x}. */
  public String dotted() {
    return steps.stream().map(Field::name).collect(Collectors.joining("."));
  }

  /** The name in views, like {@code posX}. */
  public String methodName() {
    return steps.get(0).name()
        + steps.stream()
            .skip(1)
            .map(step -> Names.capitalize(step.name()))
            .collect(Collectors.joining());
  }

  /** The path without its last step. */
  public FieldPath parent() {
    return new FieldPath(steps.subList(0, steps.size() - 1));
  }

  /** The paths one step further. */
  public List<FieldPath> children() {
    return field().fields().stream()
        .map(child -> new FieldPath(Stream.concat(steps.stream(), Stream.of(child)).toList()))
        .toList();
  }

  /** This path and all below it, each before its children. */
  public Stream<FieldPath> andDescendants() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(FieldPath::andDescendants));
  }

  /** Every other dotted name that it may have had, since any step may have been renamed. */
  public List<String> formerPaths() {
    List<String> paths = List.of("");
    for (Field step : steps) {
      List<String> longer = new ArrayList<>();
      for (String path : paths) {
        String prefix = path.isEmpty() ? "" : path + ".";
        longer.add(prefix + step.name());
        step.formerNames().forEach(former -> longer.add(prefix + former));
      }
      paths = longer;
    }
    return paths.stream().distinct().skip(1).toList();
  }
}
