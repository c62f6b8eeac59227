package dev.colonnade.internal.state.save.replay;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.LoadException;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.state.save.DataLosses;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.ValuePacker;
import dev.colonnade.internal.state.save.ValueUnpacker;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedValue;
import java.util.List;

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
            queues.stream().map(queue -> queue.type().type().getName()).collect(toReadOnlyList()),
            queues.stream().map(queue -> queue.type().name()).collect(toReadOnlyList()));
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
    Object value = new ValueUnpacker(types, losses).unpack(event, queue.type());
    if (value == null) {
      throw new Refusal(
          LoadException.Reason.DATA_LOSS,
          "Its event "
              + Refusal.quote(event.name())
              + " does not fit today's type. Replay it in the program that recorded it.");
    }
    return value;
  }
}
