package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Site;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Goes from elements to the names by which they are remembered, and back. */
final class Sites {
  private Sites() {}

  static Site of(TypeElement type) {
    return Site.of(ClassName.get(type));
  }

  static Site of(ExecutableElement method) {
    TypeElement owner = (TypeElement) Mirrors.enclosing(method);
    String name = Mirrors.nameOf(method);
    return new Site(
        owner.getQualifiedName().toString(),
        name,
        overloads(owner, name).indexOf(method),
        Site.NONE);
  }

  /** The element at a site in {@code type}, or the type itself if it has no such member. */
  static Element find(TypeElement type, Site site) {
    if (site.overload() == Site.NONE) {
      // For a record component this is its field: javac 17 prints no line for the component.
      for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
        if (field.getSimpleName().contentEquals(site.member())) {
          return field;
        }
      }
      return type;
    }
    ExecutableElement method = overloads(type, site.member()).get(site.overload());
    return site.parameter() == Site.NONE ? method : method.getParameters().get(site.parameter());
  }

  /** The methods of one name that a type declares. */
  static List<ExecutableElement> overloads(TypeElement type, String name) {
    return Mirrors.methodsOf(type).stream()
        .filter(method -> method.getSimpleName().contentEquals(name))
        .toList();
  }
}
