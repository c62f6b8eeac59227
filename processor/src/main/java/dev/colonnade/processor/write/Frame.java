package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Names;

/**
 * One generated method that gathers arguments and makes a call, perhaps in a loop. Subclasses know
 * where a layout keeps the current entity's components.
 */
abstract class Frame {
  /** Statements that run once, before any loop. */
  final CodeBlock.Builder setUp = CodeBlock.builder();

  /** Statements that run for each entity, before the call. */
  final CodeBlock.Builder fetch = CodeBlock.builder();

  /** Statements that run after the loop, and make its cursors stale. */
  final CodeBlock.Builder release = CodeBlock.builder();

  /** The parameter of type {@code Run}. */
  final String run;

  private final NameAllocator names;

  Frame(Members members) {
    this.names = members.newScope();
    this.run = names.newName("run");
  }

  /** An expression for the current entity. */
  abstract CodeBlock entity();

  /** An expression for a view of the current entity. */
  CodeBlock entityView() {
    return CodeBlock.of("$T.of($L)", Api.ENTITY_VIEW, entity());
  }

  /** An expression for the current entity's parent. Only the loops of listed systems have one. */
  CodeBlock parentEntity(boolean optional) {
    throw new IllegalStateException("The checks let @FromParent through outside a listed system.");
  }

  /** Makes one view before a loop, and moves it to the entity of an index in each round. */
  final CodeBlock entityCursor(CodeBlock index) {
    String cursor =
        local(setUp, Spi.ENTITY_CURSOR, "self", "new $T($N.entities())", Spi.ENTITY_CURSOR, run);
    fetch.addStatement("$N.index = $L", cursor, index);
    release.addStatement("$N.index = -1", cursor);
    return CodeBlock.of("$N", cursor);
  }

  /** An expression for a component, which comes from the field {@code source}. */
  abstract CodeBlock component(Binding.OfComponent use, String source);

  final String newName(String wish) {
    return names.newName(wish);
  }

  /** Declares a variable among some statements, and returns its name. */
  final String local(
      CodeBlock.Builder statements,
      TypeName type,
      String wish,
      String format,
      Object... arguments) {
    String name = newName(wish);
    statements.addStatement("$T $N = $L", type, name, CodeBlock.of(format, arguments));
    return name;
  }

  /** A name for a variable that has to do with a component. */
  static String nameFor(Binding.OfComponent use, String suffix) {
    String name = use.component().name() + suffix;
    return use.fromParent() ? "parent" + Names.capitalize(name) : Names.decapitalize(name);
  }

  /** The value, or null if the component is optional and the variable {@code holder} is null. */
  static CodeBlock ifPresent(
      Binding.OfComponent use, String holder, String format, Object... arguments) {
    CodeBlock value = CodeBlock.of(format, arguments);
    return use.optional() ? CodeBlock.of("$N == null ? null : $L", holder, value) : value;
  }
}
