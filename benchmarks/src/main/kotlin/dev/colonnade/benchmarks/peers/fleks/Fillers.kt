package dev.colonnade.benchmarks.peers.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType

internal abstract class Filler(val value: Int)

/** Makes each filler, in order of trait. */
internal val FILLERS: List<(Int) -> Component<*>> =
    listOf(
        ::Filler0,
        ::Filler1,
        ::Filler2,
        ::Filler3,
        ::Filler4,
        ::Filler5,
        ::Filler6,
        ::Filler7,
        ::Filler8,
        ::Filler9,
        ::Filler10,
        ::Filler11,
        ::Filler12,
        ::Filler13,
        ::Filler14,
        ::Filler15,
        ::Filler16,
        ::Filler17,
        ::Filler18,
        ::Filler19,
        ::Filler20,
        ::Filler21,
        ::Filler22,
        ::Filler23,
    )

internal class Filler0(value: Int) : Filler(value), Component<Filler0> {
  override fun type() = Filler0

  companion object : ComponentType<Filler0>()
}

internal class Filler1(value: Int) : Filler(value), Component<Filler1> {
  override fun type() = Filler1

  companion object : ComponentType<Filler1>()
}

internal class Filler2(value: Int) : Filler(value), Component<Filler2> {
  override fun type() = Filler2

  companion object : ComponentType<Filler2>()
}

internal class Filler3(value: Int) : Filler(value), Component<Filler3> {
  override fun type() = Filler3

  companion object : ComponentType<Filler3>()
}

internal class Filler4(value: Int) : Filler(value), Component<Filler4> {
  override fun type() = Filler4

  companion object : ComponentType<Filler4>()
}

internal class Filler5(value: Int) : Filler(value), Component<Filler5> {
  override fun type() = Filler5

  companion object : ComponentType<Filler5>()
}

internal class Filler6(value: Int) : Filler(value), Component<Filler6> {
  override fun type() = Filler6

  companion object : ComponentType<Filler6>()
}

internal class Filler7(value: Int) : Filler(value), Component<Filler7> {
  override fun type() = Filler7

  companion object : ComponentType<Filler7>()
}

internal class Filler8(value: Int) : Filler(value), Component<Filler8> {
  override fun type() = Filler8

  companion object : ComponentType<Filler8>()
}

internal class Filler9(value: Int) : Filler(value), Component<Filler9> {
  override fun type() = Filler9

  companion object : ComponentType<Filler9>()
}

internal class Filler10(value: Int) : Filler(value), Component<Filler10> {
  override fun type() = Filler10

  companion object : ComponentType<Filler10>()
}

internal class Filler11(value: Int) : Filler(value), Component<Filler11> {
  override fun type() = Filler11

  companion object : ComponentType<Filler11>()
}

internal class Filler12(value: Int) : Filler(value), Component<Filler12> {
  override fun type() = Filler12

  companion object : ComponentType<Filler12>()
}

internal class Filler13(value: Int) : Filler(value), Component<Filler13> {
  override fun type() = Filler13

  companion object : ComponentType<Filler13>()
}

internal class Filler14(value: Int) : Filler(value), Component<Filler14> {
  override fun type() = Filler14

  companion object : ComponentType<Filler14>()
}

internal class Filler15(value: Int) : Filler(value), Component<Filler15> {
  override fun type() = Filler15

  companion object : ComponentType<Filler15>()
}

internal class Filler16(value: Int) : Filler(value), Component<Filler16> {
  override fun type() = Filler16

  companion object : ComponentType<Filler16>()
}

internal class Filler17(value: Int) : Filler(value), Component<Filler17> {
  override fun type() = Filler17

  companion object : ComponentType<Filler17>()
}

internal class Filler18(value: Int) : Filler(value), Component<Filler18> {
  override fun type() = Filler18

  companion object : ComponentType<Filler18>()
}

internal class Filler19(value: Int) : Filler(value), Component<Filler19> {
  override fun type() = Filler19

  companion object : ComponentType<Filler19>()
}

internal class Filler20(value: Int) : Filler(value), Component<Filler20> {
  override fun type() = Filler20

  companion object : ComponentType<Filler20>()
}

internal class Filler21(value: Int) : Filler(value), Component<Filler21> {
  override fun type() = Filler21

  companion object : ComponentType<Filler21>()
}

internal class Filler22(value: Int) : Filler(value), Component<Filler22> {
  override fun type() = Filler22

  companion object : ComponentType<Filler22>()
}

internal class Filler23(value: Int) : Filler(value), Component<Filler23> {
  override fun type() = Filler23

  companion object : ComponentType<Filler23>()
}
