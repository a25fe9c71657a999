import { api } from '../protocol/api';
import { Link } from '../protocol/link';
import type { CircleMember, CirclePage, MemberChange } from '../protocol/types';

type News = ['circle', Partial<CirclePage>] | ['pong'];

/** A page may stay open all day, and nothing on it is urgent, so it asks for a sign of life seldom. */
const QUIET = 28_000;

/** A circle's page, as its socket tells it. */
export class LiveCircle {
  page = $state.raw<CirclePage>();
  connected = $state(false);
  /** Why the server will not have us. */
  ended = $state('');

  readonly path: string;
  #link: Link<News>;

  constructor(id: string) {
    this.path = `/circles/${id}`;
    const listener = {
      message: (news: News) => {
        if (news[0] !== 'circle') return;
        // A socket's first message has every field.
        this.page = { ...this.page, ...news[1] } as CirclePage;
        this.connected = true;
      },
      lost: () => (this.connected = false),
      ended: (reason: string) => (this.ended = reason),
    };
    this.#link = new Link(this.path, listener, QUIET);
  }

  get me(): CircleMember | undefined {
    return this.page?.members.find(({ id }) => id === this.page?.you);
  }

  get isOwner(): boolean {
    return this.me?.role === 'owner';
  }

  get isManager(): boolean {
    return this.isOwner || this.me?.role === 'admin';
  }

  changeMember(id: string, change: Partial<MemberChange>): Promise<null> {
    return api('PATCH', `${this.path}/members/${id}`, change);
  }

  removeMember(id: string): Promise<null> {
    return api('DELETE', `${this.path}/members/${id}`);
  }

  stop(): void {
    this.#link.stop();
  }
}
