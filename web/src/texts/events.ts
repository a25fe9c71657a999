import type { EventPlan } from '../protocol/types';
import { pick } from './define';

export const eventTitle = (plan: EventPlan) => pick([plan.title, plan.title_en || plan.title]);
export const eventText = (plan: EventPlan) => pick([plan.text, plan.text_en || plan.text]);
