package tour.rules

import dev.colonnade.*
import dev.colonnade.annotations.*
import tour.parts.*
import tour.parts.Target

// @start region=systems
object Motion {
    @ForEach(parallel = true)
    @Without(Frozen::class)
    fun move(body: MutableBody, speed: SpeedView) {
        body.atX += speed.dx
        body.isAwake = body.goal != null
    }

    @ForEachChunk
    fun fall(chunk: Chunk, bodies: BodyColumns) {
        for (row in 0 until chunk.size()) bodies.atY[row] -= 1f
    }
}
// @end

object Combat {
    val fighting get() = true

    @ForEach
    @RunIf("fighting")
    internal fun strike(target: TargetView, rules: Rules, @Maybe mood: Mood?, hits: EventWriter<Hit>) {
        hits.send(Hit(target.entity, rules.damage * if (mood is Angry) mood.level else 1))
    }

    @Once
    @JvmStatic
    fun bleed(hits: EventReader<Hit>, health: Lookup<MutableHealth>, score: Score) {
        for ((victim, damage) in hits) {
            health[victim].points -= damage
            score.points += damage
            score.feats += Item.Coins(damage)
        }
    }

    @ForEach
    fun twist(odd: MutableOdd, counter: Counter) {
        odd.hidden += 1
        odd.bare += 2
        odd.named += 3
        odd.xPos += 4
        odd.isCount += 5
        counter.count++
    }

    @OnRemove(Label::class)
    fun renamed(label: Label, journal: Journal) {
        journal.lines += "was ${label.text}"
    }

    @OnAdd(Frozen::class)
    fun froze(frozen: Frozen, journal: Journal) {
        journal.lines += "$frozen ${frozen === Frozen}"
    }
}

interface Roll {
    @Once
    fun first(journal: Journal) {
        journal.lines += "first"
    }

    @Once
    fun call(journal: Journal) {
        journal.lines += "call"
    }
}

class Report : Roll {
    companion object {
        @JvmStatic
        @ForEach
        @SortedBy(component = Body::class, field = "at.x", descending = true)
        fun places(body: Body, journal: Journal) {
            journal.lines += "$body"
        }

        @JvmStatic
        @Once
        fun end(journal: Journal) {
            journal.lines += "end"
        }
    }

    @Once
    fun patients(patients: Query<Patient>, sleepers: Query<Sleeper>, journal: Journal) {
        for ((_, health, label) in patients) journal.lines += "${label?.text} has ${health.points}"
        journal.lines += "${sleepers.count { it.frozen != null && !it.body.isAwake }} asleep"
    }
}

abstract class Clock {
    var ticks = 0

    @Once
    fun tick() {
        ticks++
    }
}

object Ticker : Clock()
