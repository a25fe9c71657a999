import asyncio

from paiyou.server.socket.pool import SocketPool


class FakeSocket:
    def __init__(self, is_broken=False):
        self.is_broken, self.writes, self.is_cut_off = is_broken, [], False

    def write(self, messages):
        if self.is_broken:
            raise RuntimeError("broken")
        self.writes.append([data for _, data in messages])

    def cut_off(self):
        self.is_cut_off = True


async def test_a_socket_that_fails_is_cut_off_and_the_rest_get_their_messages_in_one_write():
    pool, broken, sound = SocketPool(), FakeSocket(is_broken=True), FakeSocket()
    for data in (b"first", b"second"):
        for socket in (broken, sound):
            pool.send_soon(socket, 0, data)
    await asyncio.sleep(0)
    assert sound.writes == [[b"first", b"second"]]
    assert (broken.is_cut_off, sound.is_cut_off) == (True, False)
