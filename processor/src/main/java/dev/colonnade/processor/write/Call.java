package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A call of one of the user's methods or constructors. Making it wires what the parameters need; it
 * can then be written into any number of frames.
 */
final class Call {
  private static final TypeName SUPPLIER = ParameterizedTypeName.get(Supplier.class, Object.class);

  /** How one argument is had in a frame, to which it may add statements. */
  private interface Argument {
    CodeBlock in(Frame frame);
  }

  private final Signature signature;
  private final Members members;
  private final boolean isHook;
  private final List<Argument> arguments = new ArrayList<>();
  private final Argument receiver;

  private Call(ClassName owner, Signature signature, Members members, boolean isHook) {

    this.signature = signature;
    this.members = members;
    this.isHook = isHook;
    this.receiver =
        signature.isStatic()
            ? frame -> CodeBlock.of("$T", owner)
            : supplied(members, owner, members.ask("instance()"));
  }

  static Call of(ClassName owner, Signature signature, Members members) {
    return new Call(owner, signature, members, false).wire();
  }

  /** A hook has no loop to hand it components, so it looks them up. */
  static Call ofHook(ClassName owner, Signature signature, Members members) {
    return new Call(owner, signature, members, true).wire();
  }

  CodeBlock invokeIn(Frame frame) {
    return CodeBlock.of("$L.$N($L)", receiver.in(frame), signature.javaName(), argumentsIn(frame));
  }

  CodeBlock constructIn(Frame frame, ClassName type) {
    return CodeBlock.of("new $T($L)", type, argumentsIn(frame));
  }

  /** A method for each parameter, named after it, that returns what it would be given. */
  List<MethodSpec> gettersIn(Supplier<Frame> newFrame) {
    List<MethodSpec> getters = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Parameter parameter = signature.parameters().get(i);
      Frame frame = newFrame.get();
      CodeBlock value = arguments.get(i).in(frame);
      getters.add(
          Specs.override(parameter.name(), parameter.type())
              .addCode(frame.fetch.build())
              .addStatement("return $L", value)
              .build());
    }
    return getters;
  }

  private CodeBlock argumentsIn(Frame frame) {
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      CodeBlock value = arguments.get(i).in(frame);
      values.add(
          signature.overloaded()
              ? CodeBlock.of("($T) ($L)", signature.parameters().get(i).type(), value)
              : value);
    }
    return Specs.commas(values);
  }

  private Call wire() {
    if (signature.takes(Binding.Builtin.WORLD)) {
      members.declare("usesWorld()");
    }
    signature
        .parameters()
        .forEach(parameter -> arguments.add(wire(parameter.type(), parameter.binding())));
    return this;
  }

  private Argument wire(TypeName type, Binding binding) {
    if (binding instanceof Binding.OfComponent use) {
      return component(type, use);
    } else if (binding instanceof Binding.OfLookup lookup) {
      return kept(type, lookup(lookup.target()));
    } else if (binding instanceof Binding.OfIndex index) {
      return kept(type, TermsCode.index(members.source(), index));
    } else if (binding instanceof Binding.OfParent parent) {
      members.declare("parentEntity($L)", !parent.optional());
      return frame -> frame.parentEntity(parent.optional());
    } else if (binding instanceof Binding.OfQuery query) {
      return kept(type, members.ask("query($T.TYPE)", query.row().companion()));
    } else if (binding instanceof Binding.OfResource resource) {
      return supplied(
          members, type, members.ask("resource($T.class, $S)", resource.type(), resource.name()));
    } else if (binding instanceof Binding.OfEvents events) {
      return events(type, events);
    }
    return builtin(type, (Binding.Builtin) binding);
  }

  private Argument component(TypeName type, Binding.OfComponent use) {
    if (use.form() == Binding.Form.COLUMNS) {
      members.addCode(
          CodeBlock.builder().addStatement(TermsCode.store(members.source(), use)).build());
      return frame -> ((SingleFrame) frame).nextColumns(use);
    }
    TypeName lookup = ParameterizedTypeName.get(Api.LOOKUP, type);
    String source =
        isHook ? members.field(lookup, Members.nameFor(lookup), lookup(use)) : members.store(use);
    return frame -> frame.component(use, source);
  }

  private CodeBlock lookup(Binding.OfComponent use) {
    ClassName type = use.component().type();
    return use.isView()
        ? members.ask("viewLookup($T.class, $S, $L)", type, use.variant(), use.writesInPlace())
        : members.ask("lookup($T.class, $S)", type, use.variant());
  }

  private Argument events(TypeName type, Binding.OfEvents events) {
    ClassName event = events.event().type();
    if (!events.sends()) {
      return kept(type, members.ask("reader($T.class)", event));
    }
    String number =
        members.field(
            TypeName.INT,
            Members.nameFor(event) + "Channel",
            members.ask("writer($T.class)", event));
    return frame -> once(frame, type, "$N.writer($N)", frame.run, number);
  }

  private Argument builtin(TypeName type, Binding.Builtin builtin) {
    return switch (builtin) {
      case ENTITY -> Frame::entity;
      case ENTITY_VIEW -> Frame::entityView;
      case CHUNK -> frame -> ((SingleFrame) frame).chunk();
      case TIME -> frame -> once(frame, type, "$N.time()", frame.run);
      case LATE_COMMANDS -> {
        members.declare("usesLateCommands()");
        yield frame -> once(frame, type, "$N.lateCommands()", frame.run);
      }
      case COMMANDS -> {
        members.declare("usesCommands()");
        yield frame -> once(frame, type, "$N.commands()", frame.run);
      }
      case CAUSE -> {
        members.declare("usesCause()");
        yield frame -> ((SingleFrame) frame).cause();
      }
      case WORLD -> frame -> once(frame, type, "($T) $N.world()", type, frame.run);
      case HIERARCHY -> kept(type, members.ask("hierarchy()"));
    };
  }

  /** Something that stays the same for the life of the world. */
  private Argument kept(TypeName type, CodeBlock value) {
    String field = members.field(type, Members.nameFor(type), value);
    return frame -> {
      frame.setUp.addStatement("$1T $2N = this.$2N", type, field);
      return CodeBlock.of("$N", field);
    };
  }

  /** Something that may be replaced between runs. */
  private static Argument supplied(Members members, TypeName type, CodeBlock supplier) {
    String field = members.field(SUPPLIER, Members.nameFor(type) + "Supplier", supplier);
    return frame -> once(frame, type, "($T) $N.get()", type, field);
  }

  private static CodeBlock once(Frame frame, TypeName type, String format, Object... arguments) {
    return CodeBlock.of(
        "$N", frame.local(frame.setUp, type, Members.nameFor(type), format, arguments));
  }
}
