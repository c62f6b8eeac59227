package dev.colonnade.processor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** Read, check, plan, write: a model that knows nothing of the compiler sits between them. */
final class ArchitectureTest {
  private static final String ENTRY_POINT = "dev.colonnade.processor";
  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ENTRY_POINT);

  @Test
  void eachStageKnowsOnlyTheStagesThatItNeeds() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("model")
        .definedBy("..processor.model")
        .layer("read")
        .definedBy("..processor.read")
        .layer("check")
        .definedBy("..processor.check")
        .layer("plan")
        .definedBy("..processor.plan")
        .layer("write")
        .definedBy("..processor.write")
        .layer("entry point")
        .definedBy(ENTRY_POINT)
        .whereLayer("entry point")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("read")
        .mayOnlyAccessLayers("model", "check")
        .whereLayer("check")
        .mayOnlyAccessLayers("model")
        .whereLayer("plan")
        .mayOnlyAccessLayers("model")
        .whereLayer("write")
        .mayOnlyAccessLayers("model", "plan")
        .check(PROCESSOR);
  }

  @Test
  void onlyReadersAndTheEntryPointTouchElements() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ENTRY_POINT, "..processor.read")
        .should()
        // JavaPoet takes its modifiers from this package.
        .dependOnClassesThat(resideInAPackage("javax.lang.model..").and(not(type(Modifier.class))))
        .check(PROCESSOR);
  }

  @Test
  void writersNeverDiagnose() {
    noClasses()
        .that()
        .resideInAnyPackage("..processor.plan", "..processor.write")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("..processor.check", "javax.annotation.processing", "javax.tools"))
        .check(PROCESSOR);
  }

  @Test
  void onlyTheSearchForUsesIsTiedToOneCompiler() {
    noClasses()
        .that()
        .haveNameNotMatching(".*[.]TypeUses([$].*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.sun..", "org.eclipse..")
        .check(PROCESSOR);
    noClasses().should().dependOnClassesThat().resideInAPackage("com.sun.tools..").check(PROCESSOR);
  }
}
