package dev.colonnade.internal.schedule;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.Systems;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.util.StackReserve;
import java.util.List;
import java.util.stream.Collectors;

/** Finds systems by class or name, to switch, run or explain them. */
final class SystemSwitches implements Systems {
  private final List<BoundSystem> systems;
  final Scheduler scheduler;
  private final AccessGuard guard;
  private final Explainer explainer;

  SystemSwitches(
      List<BoundSystem> systems, Scheduler scheduler, AccessGuard guard, Explainer explainer) {
    this.systems = systems;
    this.scheduler = scheduler;
    this.guard = guard;
    this.explainer = explainer;
  }

  @Override
  public List<String> names() {
    guard.checkRead();
    return systems.stream().map(BoundSystem::name).distinct().collect(toReadOnlyList());
  }

  @Override
  public void enable(Class<?> systemClass) {
    setEnabled(of(systemClass), true);
  }

  @Override
  public void enable(String name) {
    setEnabled(named(name), true);
  }

  @Override
  public void disable(Class<?> systemClass) {
    setEnabled(of(systemClass), false);
  }

  @Override
  public void disable(String name) {
    setEnabled(named(name), false);
  }

  @Override
  public boolean isEnabled(Class<?> systemClass) {
    return of(systemClass).stream().allMatch(BoundSystem::isEnabled);
  }

  @Override
  public boolean isEnabled(String name) {
    return named(name).stream().allMatch(BoundSystem::isEnabled);
  }

  @Override
  public void run(Class<?> systemClass, float delta) {
    StackReserve.NEW_CODE.require();
    scheduler.runNow(of(systemClass), delta);
  }

  @Override
  public void run(String name, float delta) {
    StackReserve.NEW_CODE.require();
    scheduler.runNow(named(name), delta);
  }

  @Override
  public String explain(String name, Entity entity) {
    List<BoundSystem> chosen = named(name);
    Arguments.id(entity);
    return chosen.stream()
        .map(system -> explainer.explain(system, entity))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public void measure(boolean on) {
    guard.checkChange("start or stop measuring");
    scheduler.measure(on);
  }

  private void setEnabled(List<BoundSystem> chosen, boolean enabled) {
    guard.checkChange("switch a system");
    chosen.forEach(system -> scheduler.setEnabled(systems.indexOf(system), enabled));
  }

  private List<BoundSystem> of(Class<?> systemClass) {
    guard.checkRead();
    Arguments.present(systemClass, "system class");
    List<BoundSystem> found =
        systems.stream().filter(system -> system.owner == systemClass).collect(toReadOnlyList());
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          systemClass.getName() + " has no systems in this world. List it in a @Schedule.");
    }
    return found;
  }

  private List<BoundSystem> named(String name) {
    guard.checkRead();
    Arguments.present(name, "system name");
    List<BoundSystem> found =
        systems.stream().filter(system -> system.answersTo(name)).collect(toReadOnlyList());
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "This world has no system named '" + name + "'. " + Names.suggestion(name, names()));
    }
    if (found.stream().map(system -> system.owner).distinct().count() > 1) {
      throw new IllegalArgumentException(
          String.format(
              "'%s' could mean any of %s. Put the package before it.",
              name, found.stream().map(BoundSystem::qualifiedName).collect(toReadOnlyList())));
    }
    return found;
  }
}
