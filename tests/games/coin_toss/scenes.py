from toam.screens.audience.parts import titles


def draw(shot):
    if shot.view.phase == "opening":
        titles.opening(shot, shot.view.names)
    elif shot.view.phase == "over":
        titles.standings(shot)
    else:
        titles.notice(shot, shot.view.landed or "Heads or tails?", "")
