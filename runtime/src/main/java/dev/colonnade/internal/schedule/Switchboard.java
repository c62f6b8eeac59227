package dev.colonnade.internal.schedule;

import dev.colonnade.Systems;
import dev.colonnade.internal.command.Guard;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import java.util.List;

/** Finds systems by class or name, to switch or run them. */
final class Switchboard implements Systems {
  private final List<SystemNode> nodes;
  private final Scheduler scheduler;
  private final Guard guard;

  Switchboard(List<SystemNode> nodes, Scheduler scheduler, Guard guard) {
    this.nodes = nodes;
    this.scheduler = scheduler;
    this.guard = guard;
  }

  @Override
  public List<String> names() {
    guard.checkRead();
    return nodes.stream().map(SystemNode::name).distinct().toList();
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
    return of(systemClass).stream().allMatch(SystemNode::isEnabled);
  }

  @Override
  public boolean isEnabled(String name) {
    return named(name).stream().allMatch(SystemNode::isEnabled);
  }

  @Override
  public void run(Class<?> systemClass, float delta) {
    scheduler.runNow(of(systemClass), delta);
  }

  @Override
  public void run(String name, float delta) {
    scheduler.runNow(named(name), delta);
  }

  @Override
  public void measure(boolean on) {
    guard.checkChange("start or stop measuring");
    scheduler.measure(on);
  }

  private void setEnabled(List<SystemNode> chosen, boolean enabled) {
    guard.checkChange("switch a system");
    chosen.forEach(node -> scheduler.setEnabled(nodes.indexOf(node), enabled));
  }

  private List<SystemNode> of(Class<?> systemClass) {
    guard.checkRead();
    Arguments.present(systemClass, "system class");
    List<SystemNode> found = nodes.stream().filter(node -> node.owner == systemClass).toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          systemClass.getName() + " has no systems in this world. List it in a @Schedule.");
    }
    return found;
  }

  private List<SystemNode> named(String name) {
    guard.checkRead();
    Arguments.present(name, "system name");
    List<SystemNode> found = nodes.stream().filter(node -> node.answersTo(name)).toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "This world has no system named '" + name + "'. " + Names.suggestion(name, names()));
    }
    if (found.stream().map(node -> node.owner).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "'"
              + name
              + "' could mean any of "
              + found.stream().map(SystemNode::qualifiedName).toList()
              + ". Put the package before it.");
    }
    return found;
  }
}
