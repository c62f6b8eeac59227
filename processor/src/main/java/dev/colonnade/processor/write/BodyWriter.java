package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.HookModel;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.plan.Footprint;
import java.util.ArrayList;
import java.util.List;

/** Writes the {@code SystemBody} of one system or hook: its wiring, and a loop for each layout. */
final class BodyWriter {
  private BodyWriter() {}

  static TypeSpec system(
      ClassName name, SystemClassModel owner, SystemModel system, Target target) {
    Members members = new Members(owner.type(), "wiring");
    Call call = Call.of(owner.type(), system.signature(), members);
    members.addCode(TermsCode.filters(members.source(), system.filters()));
    declareOptions(owner, system, members);

    List<MethodSpec> methods = new ArrayList<>();
    Signature condition = system.condition();
    if (condition != null) {
      members.declare("runIf($S)", condition.name());
      Call test = Call.of(owner.type(), condition, members);
      methods.add(new SingleFrame(members).shouldRun(test));
    }
    methods.add(
        switch (system.kind()) {
          case ONCE -> new SingleFrame(members).runOnce(call);
          case FOR_EACH_CHUNK -> new SingleFrame(members).runColumns(call);
          case FOR_EACH ->
              system.visitsLocations()
                  ? new LocationFrame(members, system.filters().sortKeys().isEmpty())
                      .runLocations(call)
                  : new RowsFrame(members).runRows(call);
        });
    if (system.kind() == SystemModel.Kind.FOR_EACH && target == Target.BOTH_LAYOUTS) {
      methods.add(new ObjectFrame(members, true).runObjects(call));
    }
    return body(name, members, methods);
  }

  static TypeSpec hook(ClassName name, SystemClassModel owner, HookModel hook) {
    Members members = new Members(owner.type(), "wiring");
    Call call = Call.ofHook(owner.type(), hook.signature(), members);
    return body(name, members, List.of(new SingleFrame(members).runHook(call)));
  }

  private static void declareOptions(SystemClassModel owner, SystemModel system, Members members) {
    if (Footprint.of(owner, system).canBeSplit()) {
      members.declare("parallel()");
    }
    if (owner.needsMainThread(system)) {
      members.declare("mainThread()");
    }
    if (system.parentsFirst()) {
      members.declare("parentsFirst()");
    }
    if (system.kind() == SystemModel.Kind.FOR_EACH && system.visitsLocations()) {
      members.declare("listed()");
    } else {
      system.signature().components().stream()
          .filter(use -> use.component().sparse())
          .forEach(use -> members.declare("testsRowsFor($T.class)", use.component().type()));
    }
    Double interval = system.interval();
    if (interval != null) {
      members.declare("every($L, $L)", interval, system.pauses());
    }
  }

  private static TypeSpec body(ClassName name, Members members, List<MethodSpec> methods) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(PRIVATE, STATIC, FINAL)
            .superclass(Spi.SYSTEM_BODY);
    return members.addTo(type, Spi.WIRING).addMethods(methods).build();
  }
}
