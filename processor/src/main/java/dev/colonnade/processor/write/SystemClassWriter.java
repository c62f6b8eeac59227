package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.HookModel;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.plan.Fingerprint;
import java.util.ArrayList;
import java.util.List;

/** Writes the companion of a class with systems or hooks. */
final class SystemClassWriter {
  private SystemClassWriter() {}

  static TypeSpec write(SystemClassModel owner, Target target) {
    NameAllocator names = new NameAllocator();
    Statements calls = new Statements(Spi.SYSTEM_CLASS, "systems");
    List<TypeSpec> bodies = new ArrayList<>();
    for (SystemModel system : owner.systems()) {
      ClassName body = bodyName(owner, system.signature(), names);
      bodies.add(BodyWriter.system(body, owner, system, target));
      calls.call(
          "system($T.$N, $S, $T::new)",
          Spi.SYSTEM_KIND,
          system.kind().name(),
          system.signature().name(),
          body);
    }
    for (HookModel hook : owner.hooks()) {
      ClassName body = bodyName(owner, hook.signature(), names);
      bodies.add(BodyWriter.hook(body, owner, hook));
      calls.call(
          "hook($T.$N, $T.class, $S, $S, $T::new)",
          Spi.HOOK_KIND,
          hook.kind().name(),
          hook.subject().type(),
          hook.variant(),
          hook.signature().name(),
          body);
    }
    List<MethodSpec> helpers = new ArrayList<>();
    return Specs.companion(owner.companion(), owner.type(), target)
        .addAnnotation(order(owner))
        .addMethod(Specs.privateConstructor())
        .addMethod(describe(owner, target, calls.toCode("describe", helpers)))
        .addMethods(helpers)
        .addTypes(bodies)
        .build();
  }

  /** A fingerprint as a literal. */
  static CodeBlock fingerprint(SystemClassModel owner) {
    return CodeBlock.of("0x$LL", Long.toHexString(Fingerprint.of(owner)));
  }

  /** What makes an instance, or {@code null}. */
  static CodeBlock factory(SystemClassModel owner) {
    return Specs.factory(owner.type(), owner.creation());
  }

  private static ClassName bodyName(SystemClassModel owner, Signature method, NameAllocator names) {
    return owner.companion().nestedClass(names.newName(Names.capitalize(method.name()) + "_Body"));
  }

  private static AnnotationSpec order(SystemClassModel owner) {
    AnnotationSpec.Builder order = AnnotationSpec.builder(Spi.SYSTEM_ORDER);
    owner.order().forEach(signature -> order.addMember("value", "$S", signature));
    return order.build();
  }

  private static MethodSpec describe(SystemClassModel owner, Target target, CodeBlock calls) {
    return MethodSpec.methodBuilder("describe")
        .addModifiers(PUBLIC, STATIC)
        .returns(Spi.SYSTEM_CLASS)
        .addStatement(
            "$1T systems =$Wnew $1T($2L, $3T.class, $4S, $5L, $6L)",
            Spi.SYSTEM_CLASS,
            Api.VERSION,
            owner.type(),
            owner.type().canonicalName(),
            fingerprint(owner),
            factory(owner))
        .addCode(calls)
        .addStatement(
            target == Target.CHUNKED_ONLY ? "return systems.asChunkedOnly()" : "return systems")
        .build();
  }
}
