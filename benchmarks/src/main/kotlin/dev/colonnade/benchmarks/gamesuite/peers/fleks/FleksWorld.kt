package dev.colonnade.benchmarks.gamesuite.peers.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World.Companion.family
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.gamesuite.Actors
import dev.colonnade.benchmarks.gamesuite.GameWorld
import dev.colonnade.benchmarks.gamesuite.Mechanic
import dev.colonnade.benchmarks.gamesuite.Scene
import dev.colonnade.benchmarks.gamesuite.peers.Actor
import dev.colonnade.benchmarks.gamesuite.peers.PeerWorld
import dev.colonnade.benchmarks.peers.fleks.FILLERS

/** Fleks, with its capacity set and an `IteratingSystem` for each loop. */
class FleksWorld(scene: Scene) : PeerWorld(scene) {
  private val entities = Array(scene.seats()) { Entity.NONE }
  private val props = mutableListOf<Entity>()
  private val world =
      configureWorld(entityCapacity = scene.seats()) {
        systems { scene.script().mechanics().flatMap(::systemsOf).forEach { add(it) } }
      }

  private fun systemsOf(mechanic: Mechanic): List<IntervalSystem> =
      when (mechanic) {
        Mechanic.STATUS -> listOf(Afflict(), Burn(), Thaw(), Heal(), Wake())
        Mechanic.TURNOVER -> listOf(Turnover())
        Mechanic.CHASE -> listOf(Chase())
        Mechanic.TREE -> listOf(Tree())
        Mechanic.TREE_TURNOVER -> listOf(TreeTurnover())
        Mechanic.MOVE -> listOf(Move())
        Mechanic.DRAW -> listOf(Draw())
      }

  @Suppress("UNCHECKED_CAST")
  override fun replaceProps() {
    props.forEach { world -= it }
    props.clear()
    for (prop in 0 until GameWorld.PROP_TYPES) {
      val entity = world.entity { it += listOf(FILLERS[prop](prop)) }
      val next = FILLERS[(prop + 1) % GameWorld.PROP_TYPES](prop)
      with(world) {
        entity.configure { it += listOf(next) }
        entity.configure { it -= next.type() as ComponentType<Component<*>> }
      }
      props += entity
    }
  }

  override fun spawn(seat: Int, generation: Int) {
    val seed = Actors.seed(seat, generation)
    val target = Target(entities[scene.targetOf(seed)])
    val actor =
        Actor(Position(), Velocity(), Offset(), Identity(), Timers(), target, Sprite(), Stats())
    start(actor, seat, generation, seed)
    val parent = scene.parentOf(seat)
    entities[seat] =
        world.entity {
          it += actor.position() as Position
          it += actor.velocity() as Velocity
          it += actor.offset() as Offset
          it += actor.identity() as Identity
          it += actor.timers() as Timers
          it += target
          it += actor.sprite() as Sprite
          it += actor.stats() as Stats
          if (parent != Scene.NO_PARENT) it += Parent(entities[parent])
        }
  }

  override fun despawn(seat: Int) {
    world -= entities[seat]
  }

  override fun setTarget(seat: Int, targetSeat: Int) =
      with(world) { entities[seat][Target].entity = entities[targetSeat] }

  override fun followParent(seat: Int) =
      with(world) {
        val child = entities[seat]
        child[Position].follow(child[Parent].entity[Position], child[Offset])
      }

  override fun step() = world.update(scene.delta())

  override fun digest(): Long {
    var sum = 0L
    world
        .family { all(Identity) }
        .forEach {
          val effects =
              listOf(
                  it.getOrNull(Burning),
                  it.getOrNull(Frozen),
                  it.getOrNull(Poisoned),
                  it.getOrNull(Stunned),
              )
          val actor =
              Actor(
                  it[Position],
                  it[Velocity],
                  it[Offset],
                  it[Identity],
                  it[Timers],
                  it[Target],
                  it[Sprite],
                  it[Stats],
              )
          sum += actor.digest(effects::get)
        }
    return sum
  }

  private inner class Turnover : IteratingSystem(family { all(Identity, Timers) }) {
    override fun onTickEntity(entity: Entity) {
      if (entity[Timers].lifeEnds()) {
        val identity = entity[Identity]
        replace(identity.seat, identity.generation + 1)
      }
    }
  }

  private inner class TreeTurnover : IntervalSystem() {
    override fun onTick() {
      replaceTrees()
      followParentsBySeat()
    }
  }

  private inner class Draw : IntervalSystem() {
    override fun onTick() = draw()
  }
}
