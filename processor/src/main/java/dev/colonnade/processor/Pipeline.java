package dev.colonnade.processor;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Checks;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.check.UnlistedClasses;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.read.Lombok;
import dev.colonnade.processor.read.ProgramReader;
import dev.colonnade.processor.read.Project;
import dev.colonnade.processor.read.Task;
import dev.colonnade.processor.write.Writers;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Takes the declarations of one compilation through read, check, plan and write.
 *
 * <p>A declaration waits until its types resolve. Errors are held back until the last round, and
 * once there is one, only stubs are written, so that it is not buried under missing symbols.
 */
final class Pipeline {
  private final Problems problems = new Problems();
  private final NavigableSet<Task> waiting = new TreeSet<>();
  private final List<Task> outdated = new ArrayList<>();
  private final List<ComponentModel> valuesWithoutCompanion = new ArrayList<>();
  private final UnlistedClasses unlisted = new UnlistedClasses();
  private final Messager messager;
  private final BuildIndex index;
  private final Project project;
  private final ProgramReader reader;
  private final Output output;
  private final Baseline baseline;
  private boolean runtimeChecked;
  private boolean gaveUp;

  Pipeline(ProcessingEnvironment environment) {
    messager = environment.getMessager();
    index = new BuildIndex(environment.getFiler(), problems);
    project = new Project(environment.getFiler(), index.isOnDisk());
    reader = new ProgramReader(environment, project, problems);
    output = new Output(environment, project, reader, problems);
    baseline = new Baseline(environment, reader, output, problems);
  }

  void round(Set<TypeElement> roots) {
    List<TypeElement> fresh =
        roots.stream().filter(root -> !output.wrote(ClassName.get(root))).toList();
    fresh.forEach(root -> output.reserve(ClassName.get(root)));
    fresh.forEach(root -> baseline.addSource(ClassName.get(root)));
    fresh.forEach(root -> project.addCompiled(ClassName.get(root)));
    queue(reader.discover(fresh));
    if (!runtimeChecked && !waiting.isEmpty()) {
      runtimeChecked = true;
      // Even stubs need a runtime.
      gaveUp = !reader.checkRuntime(waiting.first().type());
    }
    if (gaveUp) {
      return;
    }

    writeCompanions();
    boolean waitForLombok = !waiting.isEmpty() && Lombok.changes(fresh);
    // Lombok leaves interfaces alone, and the class of a world brings about the next round.
    List<Declaration> ready =
        takeResolved(task -> !waitForLombok || task.role() == Task.Role.WORLD_INTERFACE);
    if (ready.isEmpty() && waitForLombok) {
      output.forceRound(waiting.first().type());
    } else if (ready.isEmpty() && !baseline.decideTheRest() && fresh.isEmpty()) {
      giveUpOnComponents();
    }
    ready.forEach(unlisted::add);
    ready.forEach(declaration -> Checks.run(declaration, reader::isOwn, problems));
    List<Declaration> named = ready.stream().filter(output::claim).toList();
    for (Declaration declaration : named) {
      output.write(
          declaration,
          problems.isEmpty()
              ? Writers.write(declaration, baseline.targetOf(declaration))
              : Writers.stub(declaration));
      if (declaration instanceof WorldInterface world) {
        // The next round also has the components that other processors write in this one.
        waiting.add(new Task(Task.Role.WORLD, declaration.type()));
        baseline.expect(world);
      } else if (declaration instanceof ComponentModel value
          && value.hasViews()
          && problems.isEmpty()) {
        valuesWithoutCompanion.add(value);
      } else if (declaration instanceof WorldModel contents) {
        baseline.decide(contents);
      }
    }
    if (!problems.isEmpty()) {
      // Stubs may amount to no file, and then there is no further round to write in.
      baseline.decideTheRest();
    }
  }

  /**
   * Reports the errors, warnings and notes. {@code cutShort} says that one from elsewhere has ended
   * processing early.
   */
  void finish(boolean cutShort) {
    // The compiler reports what is still unresolved. What is not would be left without its code.
    if (!cutShort && problems.isEmpty() && waiting.stream().allMatch(reader::resolves)) {
      waiting.stream()
          .filter(task -> project.isCompiled(task.type()))
          .limit(1)
          .forEach(
              task ->
                  problems.add(Site.of(task.type()), Message.LATE_TYPE, task.type().simpleName()));
    }
    if (!cutShort && problems.isEmpty()) {
      waiting.forEach(reader::reportIfUnresolvedInStub);
    }
    if (runtimeChecked && !cutShort && problems.isEmpty() && waiting.isEmpty()) {
      index.write();
    }
    baseline.explain();
    problems.warnings().forEach(warning -> print(Diagnostic.Kind.WARNING, warning));
    problems.all().forEach(problem -> print(Diagnostic.Kind.ERROR, problem));
    if (!cutShort && problems.isEmpty() && waiting.isEmpty()) {
      unlisted.report(problems);
      problems.notes().forEach(note -> print(Diagnostic.Kind.NOTE, note));
    }
  }

  /**
   * Queues a round's declarations. Those that they outdate follow in the first round that brings
   * none, because another processor may be about to write one of them again.
   */
  private void queue(Set<Task> found) {
    waiting.addAll(found);
    index.takeOutdated(project, found).stream().filter(reader::adopt).forEach(outdated::add);
    if (found.isEmpty()) {
      outdated.stream().filter(task -> !project.isCompiled(task.type())).forEach(waiting::add);
      outdated.clear();
    }
  }

  private void print(Diagnostic.Kind kind, Problems.Problem problem) {
    reader
        .find(problem.site())
        .ifPresentOrElse(
            element -> messager.printMessage(kind, problem.text(), element),
            () -> messager.printMessage(kind, problem.text()));
  }

  /**
   * The companions of values are most of the code, and javac enters every file again in each round.
   * No declaration names them, so they follow their views by a round.
   */
  private void writeCompanions() {
    valuesWithoutCompanion.forEach(
        value -> output.write(value, Writers.writeCompanion(value, baseline.targetOf(value))));
    valuesWithoutCompanion.clear();
  }

  private List<Declaration> takeResolved(Predicate<Task> due) {
    List<Declaration> ready = new ArrayList<>();
    for (Task task : waiting.stream().filter(due).toList()) {
      reader
          .read(task)
          .ifPresent(
              declaration -> {
                ready.add(declaration);
                waiting.remove(task);
                index.put(task, reader.originsOf(declaration));
              });
    }
    return ready;
  }

  /**
   * Nothing seems to be coming. With stubs for views, the compiler reports only the real mistake.
   */
  private void giveUpOnComponents() {
    for (Task task : waiting) {
      if (task.role() == Task.Role.COMPONENT) {
        gaveUp = true;
        reader
            .readLeniently(task)
            .filter(output::claim)
            .ifPresent(component -> output.write(component, Writers.stub(component)));
      }
    }
  }
}
