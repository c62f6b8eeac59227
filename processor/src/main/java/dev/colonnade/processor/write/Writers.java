package dev.colonnade.processor.write;

import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.plan.Plan;
import dev.colonnade.processor.plan.Planner;
import java.util.List;

/** Gives each declaration to the writer for its kind. */
public final class Writers {
  private Writers() {}

  /** The files for a declaration of a program without errors. */
  public static Generated write(Declaration declaration, Target target) {
    if (declaration instanceof WorldModel world) {
      List<Plan> plans = Planner.plan(world);
      return new Generated(
          world.type().packageName(),
          List.of(DefinitionWriter.write(world, plans)),
          DiagramWriter.write(world, plans));
    }
    return Generated.beside(declaration.type(), typesFor(declaration, target));
  }

  /** Only the types that other code already names, for a program that is not going to run. */
  public static Generated stub(Declaration declaration) {
    List<TypeSpec> types = List.of();
    if (declaration instanceof ComponentModel component && component.hasViews()) {
      types = ViewWriter.stub(component);
    } else if (declaration instanceof WorldInterface world) {
      types = List.of(WorldWriter.stub(world, WorldWriter.CHUNKED));
    } else if (declaration instanceof WorldModel) {
      types = List.of(DefinitionWriter.stub(declaration.type()));
    }
    return Generated.beside(declaration.type(), types);
  }

  /** The companion of a value, for which {@link #write} gives only the views. */
  public static Generated writeCompanion(ComponentModel value, Target target) {
    return Generated.beside(value.type(), List.of(ValueWriter.write(value, target)));
  }

  /** {@code AggregatedGame}, which is written apart because not every world has one. */
  public static Generated writeAggregated(WorldInterface world) {
    return Generated.beside(
        world.type(), List.of(WorldWriter.write(world, WorldWriter.AGGREGATED)));
  }

  /** The same, for a program that is not going to run. */
  public static Generated stubAggregated(WorldInterface world) {
    return Generated.beside(world.type(), List.of(WorldWriter.stub(world, WorldWriter.AGGREGATED)));
  }

  private static List<TypeSpec> typesFor(Declaration declaration, Target target) {
    if (declaration instanceof ComponentModel component) {
      return component.hasViews()
          ? ViewWriter.write(component, target)
          : List.of(DataWriter.component(component, target));
    } else if (declaration instanceof EventModel event) {
      return List.of(DataWriter.event(event));
    } else if (declaration instanceof ResourceModel resource) {
      return List.of(DataWriter.resource(resource));
    } else if (declaration instanceof RowModel row) {
      return List.of(RowWriter.write(row, target));
    } else if (declaration instanceof SystemClassModel owner) {
      return List.of(SystemClassWriter.write(owner, target));
    }
    return List.of(WorldWriter.write((WorldInterface) declaration, WorldWriter.CHUNKED));
  }
}
