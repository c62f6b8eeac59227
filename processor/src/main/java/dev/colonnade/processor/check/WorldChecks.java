package dev.colonnade.processor.check;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules that only a whole world can break. */
final class WorldChecks {
  private WorldChecks() {}

  static void run(WorldModel world, Predicate<ClassName> isOwn, Problems problems) {
    for (ScheduleModel schedule : world.schedules()) {
      checkRate(schedule, problems);
      Set<ClassName> listed = new HashSet<>();
      for (SystemClassModel owner : schedule.classes()) {
        if (!listed.add(owner.type())) {
          problems.add(
              schedule.site(),
              Message.DUPLICATE_SYSTEM_CLASS,
              schedule.name(),
              owner.type().simpleName());
        }
        checkWorldParameters(world, schedule, owner, problems);
        checkIntervals(world, schedule, owner, problems);
      }
    }
    checkOpenFamilies(world, isOwn, problems);
    checkSavedNames(
        world, world.components().stream().map(ComponentModel::data).toList(), problems);
    checkSavedNames(world, world.events().stream().map(EventModel::data).toList(), problems);
    checkSavedNames(
        world,
        world.resources().stream().map(ResourceModel::data).filter(DataModel::saved).toList(),
        problems);
  }

  /** Only a world knows whether the members of a family that is not sealed are sparse. */
  private static void checkOpenFamilies(
      WorldModel world, Predicate<ClassName> isOwn, Problems problems) {
    List<ClassName> sparseFamilies =
        world.components().stream()
            .filter(ComponentModel::sparse)
            .flatMap(member -> Stream.ofNullable(member.family()))
            .toList();
    for (SystemClassModel owner : world.classes()) {
      for (SystemModel system : owner.systems()) {
        Site site =
            isOwn.test(owner.declarerOf(system).type()) ? system.signature().site() : world.site();
        SystemChecks.checkSparse(
            system, site, named -> sparseFamilies.contains(named.type()), problems);
      }
    }
  }

  private static void checkRate(ScheduleModel schedule, Problems problems) {
    if (!(schedule.fixedHz() >= 0 && Double.isFinite(schedule.fixedHz()))) {
      problems.add(
          schedule.site(), Message.BAD_RATE, schedule.name(), "fixedHz = " + schedule.fixedHz());
    } else if (schedule.maxSteps() < 1) {
      problems.add(
          schedule.site(), Message.BAD_RATE, schedule.name(), "maxSteps = " + schedule.maxSteps());
    }
  }

  private static void checkIntervals(
      WorldModel world, ScheduleModel schedule, SystemClassModel owner, Problems problems) {
    for (SystemModel system : owner.systems()) {
      if (system.interval() != null && !isOnAClock(world, owner)) {
        problems.add(
            schedule.site(), Message.TIME_NEVER_PASSES, nameOf(owner, system), schedule.name());
      }
    }
  }

  private static boolean isOnAClock(WorldModel world, SystemClassModel owner) {
    return world.schedules().stream()
        .filter(schedule -> schedule.takesDelta() || schedule.fixedHz() != 0)
        .flatMap(schedule -> schedule.classes().stream())
        .anyMatch(listed -> listed.type().equals(owner.type()));
  }

  private static String nameOf(SystemClassModel owner, SystemModel system) {
    return owner.type().simpleName() + "." + system.signature().name();
  }

  private static void checkWorldParameters(
      WorldModel world, ScheduleModel schedule, SystemClassModel owner, Problems problems) {
    for (SystemModel system : owner.systems()) {
      for (Parameter parameter : system.signature().parameters()) {
        if (parameter.binding().equals(Binding.Builtin.WORLD)
            && world.supertypes().stream().noneMatch(Names.erase(parameter.type())::equals)) {
          problems.add(
              schedule.site(),
              Message.WRONG_WORLD,
              nameOf(owner, system),
              Names.brief(parameter.type()),
              world.type().simpleName());
        }
      }
    }
  }

  private static void checkSavedNames(WorldModel world, List<DataModel> types, Problems problems) {
    Map<String, ClassName> byName = new HashMap<>();
    for (DataModel data : types) {
      ClassName earlier = byName.putIfAbsent(data.savedName(), data.type());
      if (earlier != null) {
        problems.add(
            world.site(), Message.SAVED_NAME_CLASH, earlier, data.type(), data.savedName());
      }
    }
  }
}
