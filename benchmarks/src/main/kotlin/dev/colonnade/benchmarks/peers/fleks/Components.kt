package dev.colonnade.benchmarks.peers.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType

internal class Position(var x: Float, var y: Float) : Component<Position> {
  override fun type() = Position

  companion object : ComponentType<Position>()
}

internal class Velocity(var dx: Float, var dy: Float) : Component<Velocity> {
  override fun type() = Velocity

  companion object : ComponentType<Velocity>()
}

internal class Health(var points: Int) : Component<Health> {
  override fun type() = Health

  companion object : ComponentType<Health>()
}

internal class Burning(val damage: Int) : Component<Burning> {
  override fun type() = Burning

  companion object : ComponentType<Burning>()
}

internal class Mass(val weight: Float) : Component<Mass> {
  override fun type() = Mass

  companion object : ComponentType<Mass>()
}

internal class Cooldown(var ticks: Int, var rounds: Int) : Component<Cooldown> {
  override fun type() = Cooldown

  companion object : ComponentType<Cooldown>()
}
