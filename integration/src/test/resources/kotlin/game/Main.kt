package tour.game

import dev.colonnade.*
import dev.colonnade.annotations.*
import java.io.ByteArrayOutputStream
import tour.parts.*
import tour.parts.Target
import tour.rules.*

@Ecs(include = [Pack::class])
interface Game : World {
    @Schedule(Motion::class, Combat::class, Report::class, Ticker::class)
    fun update(delta: Float)
}

fun main() {
    val checksums = listOf(ChunkedGame.builder().threads(2), AggregatedGame.builder()).map { builder ->
        builder.requireSaveable().build().use { game ->
            val wolf = play(game)
            rollBack(game, wolf)
            spawnPrefab(game)
            game.checksum()
        }
    }
    println("layouts agree: ${checksums[0] == checksums[1]}, ticks: ${Ticker.ticks}")
}

private inline fun <reified T : Any> World.of(entity: Entity): T = get(entity, T::class.java)

private fun play(game: Game): Entity {
    val sheep = game.spawn(
        Body(Vec(9f, 0f), false, null), Speed(1f, null), Frozen, Health(10, 10), Label("sheep"), Calm,
        Pack(emptyList(), emptyMap(), emptySet()), Armed(Weapon.Fist, mutableListOf()), Secret(1),
    )
    val wolf = game.spawn(
        Body(Vec(), false, Vec(5f, 5f)), Speed(2f, sheep), Target(sheep), Angry(2), Counter(),
        Odd(0, 0, 0, 0, 0, byteArrayOf(1)), Route(listOf("den")),
        Pack(mutableListOf(Item.Key), buildMap { put("neck", Item.Coins(2)) }, setOf(sheep)),
        Armed(Weapon.Sword(1 to buildList { add(Item.Key) }), mutableListOf("old")),
    )
    game.set(sheep, Label("sheep"))
    game.set(sheep, Label("lamb"))
    game.update(1f)
    game.resource(Journal::class.java).lines.forEach(::println)
    println(game.systems().names())
    println(with(game.of<Odd>(wolf)) { listOf(hidden, bare, named, xPos, isCount, sum, text) })
    return wolf
}

private fun rollBack(game: Game, wolf: Entity) {
    fun state() = listOf(
        game.checksum(), game.of<Body>(wolf), game.of<Pack>(wolf), game.of<Armed>(wolf), game.of<Speed>(wolf),
        game.of<Counter>(wolf).count, game.of<Route>(wolf), game.of<Target>(wolf),
        game.resource(Rules::class.java), game.resource(Score::class.java).feats.toList(),
    ).toString()

    val before = state()
    val snapshot = game.snapshot()
    val file = ByteArrayOutputStream().also { game.save(it) }.toByteArray()
    val json = ByteArrayOutputStream().also { game.saveJson(it) }.toByteArray()
    val ways = listOf({ game.restore(snapshot) }, { game.load(file.inputStream()) }, { game.loadJson(json.inputStream()) })
    for (comeBack in ways) {
        val checksums = mutableSetOf(game.checksum())
        (game.of<Pack>(wolf).items as MutableList<Item>) += Item.Coins(1)
        checksums += game.checksum()
        game.setResource(Rules(4))
        checksums += game.checksum()
        game.update(1f)
        game.despawn(game.of<Target>(wolf).entity)
        val isUnlinked = !game.has(wolf, Target::class.java)
        comeBack()
        println("${checksums.size} checksums, unlinked: $isUnlinked, restored: ${state() == before}")
    }
    println(game.of<Pack>(wolf).run { "$items $worn ${items[0] === Item.Key}" })
    val twin = game.copy(wolf)
    println("shared: ${game.of<Armed>(twin).notes === game.of<Armed>(wolf).notes}")
}

private fun spawnPrefab(game: Game) {
    val text = """
        {"ghost": {"components": {
            "Health": {"hp": 4}, "Label": {"rank": 1}, "Frozen": {}, "Body": {},
            "Pack": {"items": [{"${'$'}type": "Coins", "count": 1}, "Key"], "worn": {}, "seen": []}
        }}}
    """
    val ghost = Prefabs.load(game, text.byteInputStream(), "prefabs").spawn("ghost")
    println("${game.of<Health>(ghost)} ${game.of<Label>(ghost)} ${game.of<Body>(ghost)}")
    println(game.of<Pack>(ghost))
}
