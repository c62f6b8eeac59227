package tour.parts

import dev.colonnade.*
import dev.colonnade.annotations.*

// @start region=values
data class Vec(val x: Float = 0f, val y: Float = 0f)

@Component data class Body(val at: Vec, val isAwake: Boolean, val goal: Vec?)

@Component data class Target(@Link(OnDespawn.REMOVE) val entity: Entity)

@Component data object Frozen

sealed interface Item {
    data class Coins(val count: Int, val foundAt: Vec? = null) : Item
    data object Key : Item
}

@Component data class Pack(val items: List<Item>, val worn: Map<String, Item>, val seen: Set<Entity>)

@Event data class Hit(val victim: Entity, val damage: Int)

@Resource data class Rules(val damage: Int = 3)
// @end

// @start region=default
@Component
data class Health(@FormerName("hp") val points: Int, val max: Int) {
    companion object {
        @Default val FULL = Health(10, 10)
    }
}
// @end

@Component @JvmRecord data class Speed(val dx: Float, val owner: Entity?)

@Component data class Label(val text: String = "nobody", val rank: Int = 7)

/** Has each name and form of property that Java sees differently. */
@Component
data class Odd(
    internal val hidden: Int,
    @JvmField val bare: Int,
    @get:JvmName("renamed") val named: Int,
    val xPos: Int,
    val isCount: Int,
    val bytes: ByteArray?,
) {
    val sum get() = hidden + bare

    @delegate:Transient val text by lazy { "$named" }
}

sealed class Weapon(val weight: Int) {
    data class Sword(val edge: Pair<Int, List<Item>>) : Weapon(3)

    object Fist : Weapon(0)
}

@Component data class Armed(val weapon: Weapon, @ByReference val notes: MutableList<String>)

@Exclusive sealed interface Mood

@Component data object Calm : Mood

@Component data class Angry(val level: Int) : Mood

@Component data class Counter(var count: Int = 0)

@Component @ByReference data class Route(val stops: List<String>)

@Component internal data class Secret(val code: Int)

@Resource
class Score {
    var points = 0
    val feats = mutableListOf<Item>()
}

@Resource(saved = false)
class Journal {
    val lines = mutableListOf<String>()
}

@Row data class Patient(val self: Entity, val health: HealthView, @Maybe val label: Label?)

@Row
interface Sleeper {
    val body: MutableBody

    @get:Maybe val frozen: Frozen?
}
