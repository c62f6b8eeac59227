package dev.colonnade.benchmarks.gamesuite.peers.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts

internal class Position : ActorParts.Position(), Component<Position> {
  override fun type() = Position

  companion object : ComponentType<Position>()
}

internal class Velocity : ActorParts.Velocity(), Component<Velocity> {
  override fun type() = Velocity

  companion object : ComponentType<Velocity>()
}

internal class Offset : ActorParts.Offset(), Component<Offset> {
  override fun type() = Offset

  companion object : ComponentType<Offset>()
}

internal class Identity : ActorParts.Identity(), Component<Identity> {
  override fun type() = Identity

  companion object : ComponentType<Identity>()
}

internal class Timers : ActorParts.Timers(), Component<Timers> {
  override fun type() = Timers

  companion object : ComponentType<Timers>()
}

internal class Sprite : ActorParts.Sprite(), Component<Sprite> {
  override fun type() = Sprite

  companion object : ComponentType<Sprite>()
}

internal class Stats : ActorParts.Stats(), Component<Stats> {
  override fun type() = Stats

  companion object : ComponentType<Stats>()
}

internal class Target(var entity: Entity) : ActorParts.Aim(), Component<Target> {
  override fun type() = Target

  companion object : ComponentType<Target>()
}

internal class Parent(val entity: Entity) : Component<Parent> {
  override fun type() = Parent

  companion object : ComponentType<Parent>()
}

internal class Burning : ActorParts.Effect(), Component<Burning> {
  override fun type() = Burning

  companion object : ComponentType<Burning>()
}

internal class Frozen : ActorParts.Effect(), Component<Frozen> {
  override fun type() = Frozen

  companion object : ComponentType<Frozen>()
}

internal class Poisoned : ActorParts.Effect(), Component<Poisoned> {
  override fun type() = Poisoned

  companion object : ComponentType<Poisoned>()
}

internal class Stunned : ActorParts.Effect(), Component<Stunned> {
  override fun type() = Stunned

  companion object : ComponentType<Stunned>()
}
