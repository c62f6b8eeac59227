package dev.colonnade.spi;

import dev.colonnade.Commands;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.World;

/** What a system gets for one run, or for one slice of a parallel run. */
public interface Run {
  /** The system's time. */
  Time time();

  /** The world's commands. */
  Commands commands();

  /** This slice's late commands. */
  LateCommands lateCommands();

  /** This slice's writer, by the number that {@link Wiring#writer} gave. */
  <E> EventWriter<E> writer(int number);

  /** The generated world. */
  World world();

  /** The entity table. */
  EntityIndex entities();

  /** The index of the entity at a location. */
  int indexAt(int location);

  /**
   * Keeps the JIT from dissolving a cursor that a loop passes in some rounds and replaces by null
   * in others. If HotSpot 25 deoptimises the inlined system in a round of the latter kind, it
   * rebuilds the loop's own variable as null too.
   */
  void pin(Cursor cursor);
}
