import asyncio

from paiyou.server.socket.switchboard import Switchboard


class Line:
    def __init__(self, is_broken=False):
        self.is_broken, self.writes, self.is_cut_off = is_broken, [], False

    def write(self, messages):
        if self.is_broken:
            raise RuntimeError("broken")
        self.writes.append([data for _, data in messages])

    def cut_off(self):
        self.is_cut_off = True


async def test_a_socket_that_fails_is_cut_off_and_the_rest_get_their_messages_in_one_write():
    board, broken, sound = Switchboard(), Line(is_broken=True), Line()
    for data in (b"first", b"second"):
        for line in (broken, sound):
            board.send_soon(line, 0, data)
    await asyncio.sleep(0)
    assert sound.writes == [[b"first", b"second"]]
    assert (broken.is_cut_off, sound.is_cut_off) == (True, False)
