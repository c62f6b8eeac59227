package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.SystemRegistry;
import dev.colonnade.internal.state.ResourceFiller;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import dev.colonnade.spi.SystemClass;
import dev.colonnade.spi.WorldDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves and loads what a world has one of: its resources and its system instances. */
public final class SavedSingletons {
  private static final char NAME_MARK = '#';

  private final WorldDefinition definition;
  private final Resources resources;
  private final SystemRegistry systems;
  private final DataTypes types;
  // Every type that a saved resource can have, whether or not the world has one yet.
  private final Map<Class<?>, Form> forms = new LinkedHashMap<>();

  public SavedSingletons(
      WorldDefinition definition, Resources resources, SystemRegistry systems, DataTypes types) {
    this.definition = definition;
    this.resources = resources;
    this.systems = systems;
    this.types = types;
    Map<Class<?>, DataType<?>> known = new LinkedHashMap<>();
    definition.resources().forEach(resource -> known.put(resource.data().type(), resource.data()));
    types
        .codecs
        .types()
        .forEach(type -> known.putIfAbsent(type, types.whole(type, Names.of(type))));
    List<DataType<?>> all = List.copyOf(known.values());
    List<String> labels =
        SavedLabels.of(
            all.stream().map(data -> data.type().getName()).collect(toReadOnlyList()),
            all.stream().map(DataType::name).collect(toReadOnlyList()));
    for (int i = 0; i < all.size(); i++) {
      forms.put(all.get(i).type(), new Form(labels.get(i), all.get(i)));
    }
  }

  /** The resources that are state, in order of name. One that the world lacks is saved as null. */
  List<SavedValue> packResources() {
    List<SavedValue> values = new ArrayList<>();
    for (ResourceCell cell : resources.all()) {
      Form form = forms.get(cell.type);
      if (form != null && form.data.saved()) {
        values.add(pack(form, cell.name, cell.value));
      }
    }
    values.sort(Comparator.comparing(SavedValue::name));
    return values;
  }

  /** Packs a resource that is being set. Null if it is not state and has no saved form. */
  public @Nullable SavedValue packResource(ResourceCell cell, Object value) {
    Form form = forms.get(cell.type);
    if (form == null || form.data.saved() || types.codecs.has(cell.type)) {
      return form == null ? null : pack(form, cell.name, value);
    }
    try {
      return types.isSaveable(form.data) ? pack(form, cell.name, value) : null;
    } catch (DataFault unsaveable) {
      return null;
    }
  }

  List<SavedValue> packSystems() {
    List<SavedValue> values = new ArrayList<>();
    instancesWithCodecs()
        .forEach(
            (label, cell) -> {
              if (cell.value != null) {
                values.add(
                    new ValuePacker(types).pack(label, types.whole(cell.type, label), cell.value));
              }
            });
    return values;
  }

  /** Decodes a resource that a recording sets, and returns what does so. */
  public Runnable prepareSetting(SavedValue saved, DataLosses losses) {
    return prepareResource(saved, losses, null);
  }

  /**
   * Decodes the resources and system instances of a saved world, and returns what puts each in
   * place.
   */
  List<Runnable> prepareAll(SavedWorld saved, DataLosses losses) {
    ResourceFiller filler = new ResourceFiller(types);
    return Stream.concat(
            saved.resources().stream().map(value -> prepareResource(value, losses, filler)),
            saved.systems().stream().map(value -> prepareSystem(value, losses, filler)))
        .collect(toReadOnlyList());
  }

  /**
   * Without a filler the resource is replaced, as {@code setResource} does even if it is not state.
   */
  private Runnable prepareResource(
      SavedValue saved, DataLosses losses, @Nullable ResourceFiller filler) {
    int mark = saved.name().indexOf(NAME_MARK);
    String name = mark < 0 ? "" : saved.name().substring(mark + 1);
    Form form = formNamed(mark < 0 ? saved.name() : saved.name().substring(0, mark));
    boolean absent = saved.isWhole() && saved.columns().get(0).get(0) == null;
    if (form == null || !(form.data.saved() || filler == null)) {
      if (!absent) {
        losses.add(
            "the resource "
                + saved.name()
                + " no longer exists, is no longer saved, or has no codec");
      }
      return () -> {};
    }
    if (absent) {
      return () -> empty(resources.cell(form.data.type(), name));
    }
    boolean whole = saved.isWhole() && !saved.columns().get(0).structured();
    Object value =
        new ValueUnpacker(types, losses).unpack(saved, whole ? asWhole(form) : form.data);
    if (value == null) {
      return () -> {};
    }
    return filler == null
        ? () -> resources.cell(form.data.type(), name).value = value
        : () -> filler.fill(resources.cell(form.data.type(), name), value, bytesOf(saved));
  }

  private Runnable prepareSystem(SavedValue saved, DataLosses losses, ResourceFiller filler) {
    ResourceCell cell = instancesWithCodecs().get(saved.name());
    if (cell == null) {
      losses.add("the system class " + saved.name() + " no longer exists, or has no codec");
      return () -> {};
    }
    Object value =
        new ValueUnpacker(types, losses).unpack(saved, types.whole(cell.type, saved.name()));
    return value == null ? () -> {} : () -> filler.fill(cell, value, bytesOf(saved));
  }

  private void empty(ResourceCell cell) {
    if (!systems.needs(cell)) {
      cell.value = null;
    }
  }

  private SavedValue pack(Form form, String name, @Nullable Object value) {
    String label = name.isEmpty() ? form.label : form.label + NAME_MARK + name;
    if (value == null) {
      return new SavedValue(label, List.of(SavedColumn.allocate("", ColumnKind.REFERENCE, 1)));
    }
    return new ValuePacker(types)
        .pack(label, types.codecs.has(form.data.type()) ? asWhole(form) : form.data, value);
  }

  private @Nullable Form formNamed(String label) {
    return Stream.concat(
            forms.values().stream().filter(form -> form.label.equals(label)),
            forms.values().stream().filter(form -> form.data.formerNames().contains(label)))
        .findFirst()
        .orElse(null);
  }

  private Map<String, ResourceCell> instancesWithCodecs() {
    Iterator<String> labels =
        SavedLabels.ofClasses(
                definition.systemClasses().stream()
                    .map(SystemClass::name)
                    .collect(toReadOnlyList()))
            .iterator();
    Map<String, ResourceCell> cells = new LinkedHashMap<>();
    for (ResourceCell cell : systems.instances()) {
      String label = labels.next();
      if (types.codecs.has(cell.type)) {
        cells.put(label, cell);
      }
    }
    return cells;
  }

  /** The type as one object, which is how a record with a codec of its own is saved. */
  private DataType<?> asWhole(Form form) {
    return form.data.type().isEnum() ? form.data : types.whole(form.data.type(), form.data.name());
  }

  private static byte @Nullable [] bytesOf(SavedValue saved) {
    return saved.isWhole() && saved.columns().get(0).get(0) instanceof Encoded encoded
        ? encoded.bytes()
        : null;
  }

  /** A resource type and its name in files. */
  private record Form(String label, DataType<?> data) {}
}
