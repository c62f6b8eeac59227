package dev.colonnade.processor.read;

import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** A parameter, a record component or a field, with what reading any of them needs. */
record Variable(Site site, String name, TypeMirror type, KnownAnnotations annotations) {
  static List<Variable> parametersOf(ExecutableElement method, Site site) {
    List<Variable> variables = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      variables.add(
          new Variable(
              site.withParameter(variables.size()),
              Mirrors.nameOf(parameter),
              parameter.asType(),
              KnownAnnotations.on(parameter)));
    }
    return variables;
  }

  /** The components of a record, or the instance fields of a class. */
  static List<Variable> fieldsOf(TypeElement type) {
    Site site = Sites.of(type);
    List<? extends Element> fields =
        Mirrors.isRecord(type) ? type.getRecordComponents() : Mirrors.instanceFieldsOf(type);
    Map<String, List<Element>> copies =
        Mirrors.isRecord(type) ? copiesOfComponents(type) : Map.of();
    List<Variable> variables = new ArrayList<>();
    for (Element field : fields) {
      String name = Mirrors.nameOf(field);
      variables.add(
          new Variable(
              site.field(name),
              name,
              field.asType(),
              KnownAnnotations.onAny(copies.getOrDefault(name, List.of(field)))));
    }
    return variables;
  }

  /**
   * The elements to which the compiler copies each component's annotations. In a class file, some
   * compilers find them only on the accessor or the constructor's parameter.
   */
  private static Map<String, List<Element>> copiesOfComponents(TypeElement type) {
    List<? extends RecordComponentElement> components = type.getRecordComponents();
    List<TypeName> canonical = Mirrors.erasedTypes(components);
    List<? extends VariableElement> parameters =
        Mirrors.constructorsOf(type).stream()
            .map(ExecutableElement::getParameters)
            .filter(candidate -> Mirrors.erasedTypes(candidate).equals(canonical))
            .findFirst()
            .orElse(List.of());
    Map<String, List<Element>> copies = new HashMap<>();
    for (int i = 0; i < components.size(); i++) {
      RecordComponentElement component = components.get(i);
      List<Element> elements = new ArrayList<>(List.of(component));
      Optional.ofNullable(component.getAccessor()).ifPresent(elements::add);
      if (!parameters.isEmpty()) {
        elements.add(parameters.get(i));
      }
      copies.put(Mirrors.nameOf(component), elements);
    }
    return copies;
  }
}
