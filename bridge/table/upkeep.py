"""What follows from the tracker and the sheets after every command, whichever it was."""

from bridge.table import aftermath, anchors, due, effects, falls, parties, pods, tactical, wounds
from bridge.table.step import Step
from bridge.table.text import count, gm_only


def settle(step: Step) -> None:
    # A command that comes late may belong to a combat that has ended since.
    step.fight.combats += [id for id in step.then.running if id not in step.now.running]
    step.then, step.asked_at = step.now, None
    if step.roster.deleted:
        _forget_deleted_ships(step)
        _forget_deleted_officers(step)
    _follow_tracker(step)
    anchors.settle(step)
    wounds.settle(step)
    pods.settle(step)
    due.settle(step)
    falls.settle(step)
    aftermath.settle(step)
    effects.settle(step)
    _expire(step)
    _restate_questions(step)


def _follow_tracker(step: Step) -> None:
    fight, running = step.fight, step.now.running
    for party in fight.parties.values():
        for ship in (party.home, party.target):
            if ship in step.roster.ships:
                step.enlist(ship)
    step.now.untracked_play_is_over = any(combat not in fight.combats for combat in running)
    ended = [combat for combat in fight.combats if combat not in running]
    fight.combats = list(running)
    for ship, state in fight.ships.items():
        state.closing = state.closing or state.combat in ended
        state.combat = step.now.clock(ship).combat
    for party in fight.parties.values():
        state = fight.state_of(party.target)
        if party.combat != state.combat and not state.closing:
            clock = step.now.clock_of(state.combat)
            party.combat, party.next_round = clock.combat, clock.next_engineering


def _expire(step: Step) -> None:
    fight, passed = step.fight, step.now.has_passed
    fight.acted = {id: end for id, end in fight.acted.items() if not passed(end)}
    for party in fight.parties.values():
        if party.weakened_until and passed(party.weakened_until):
            party.weakened_until = None
    for state in fight.ships.values():
        subdued = fight.parties.get(state.subdued_party or "")
        if state.subdued_party and not (subdued and subdued.fighting):
            state.subduer = state.subdued_party = None


def _restate_questions(step: Step) -> None:
    asked = {
        id: question
        for id, question in step.fight.questions.items()
        if not question.standing and not (question.ends and step.now.has_passed(question.ends))
    }
    if step.fight.ships:
        for source in (falls, parties, pods, tactical, due):
            for id, question in source.questions(step):
                question.standing = True
                asked[id] = question
    step.fight.questions = asked


def _forget_deleted_ships(step: Step) -> None:
    fight = step.fight
    gone = step.roster.deleted & fight.mentioned_ships()
    if not gone:
        return
    stranded = [p for p in fight.parties.values() if p.target in gone and p.status != "returned"]
    for party in stranded:
        party.status, party.flight, party.leader = "lost", None, None
    fight.ships = {id: state for id, state in fight.ships.items() if id not in gone}
    fight.parties = {
        id: p for id, p in fight.parties.items() if not {p.home, p.target} <= step.roster.deleted
    }
    fight.anchors = {k: a for k, a in fight.anchors.items() if gone.isdisjoint((a.ship, a.target))}
    fight.effects = {k: e for k, e in fight.effects.items() if gone.isdisjoint((e.ship, e.target))}
    fight.wounds = {id: wound for id, wound in fight.wounds.items() if wound.ship not in gone}
    fight.hits = {id: hit for id, hit in fight.hits.items() if hit.attacker not in gone}
    fight.questions = {id: q for id, q in fight.questions.items() if gone.isdisjoint(q.ships)}
    news = f"Deleted from the world, and now out of the fight: {count(len(gone), 'ship')}."
    if stranded:
        news += f" Boarding parties lost with it: {len(stranded)}."
    step.report("Ship deleted", gm_only(news), about=()).undoes = None


def _forget_deleted_officers(step: Step) -> None:
    deleted = step.roster.deleted
    for party in step.fight.parties.values():
        if deleted.isdisjoint(party.officers):
            continue
        party.officers = [officer for officer in party.officers if officer not in deleted]
        if party.leader and party.leader.officer in deleted:
            party.leader = None
        news = (
            f"A character in {step.label(party).gm} was deleted, and now counts as ordinary crew."
        )
        step.report("Character deleted", gm_only(news), about=()).undoes = None
