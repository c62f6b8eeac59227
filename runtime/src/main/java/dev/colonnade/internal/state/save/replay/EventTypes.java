package dev.colonnade.internal.state.save.replay;

import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.state.save.DataLosses;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.ValuePacker;
import dev.colonnade.internal.state.save.ValueUnpacker;
import dev.colonnade.internal.state.save.model.SavedValue;
import java.util.List;
import java.util.Objects;

/** Names, packs and unpacks a world's events. */
public final class EventTypes {
  private final DataTypes types;
  final List<EventQueue> queues;
  private final List<String> labels;

  public EventTypes(List<EventQueue> queues, DataTypes types) {
    this.queues = queues;
    this.types = types;
    labels =
        SavedLabels.of(
            queues.stream().map(queue -> queue.type().type().getName()).toList(),
            queues.stream().map(queue -> queue.type().name()).toList());
  }

  String labelOf(EventQueue queue) {
    return labels.get(queues.indexOf(queue));
  }

  EventQueue queueNamed(String label) {
    return queues.stream()
        .filter(queue -> !labels.contains(label) && queue.type().formerNames().contains(label))
        .findFirst()
        .orElseGet(() -> queues.get(Player.indexOf(label, labels, "event")));
  }

  SavedValue pack(EventQueue queue, Object event) {
    return new ValuePacker(types).pack(labelOf(queue), queue.type(), event);
  }

  Object unpack(EventQueue queue, SavedValue event, DataLosses losses) {
    return Objects.requireNonNull(new ValueUnpacker(types, losses).unpack(event, queue.type()));
  }
}
