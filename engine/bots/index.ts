export { createBot, heededOffers, type Bot, type Decision } from './bot.ts';
export { LEVELS, type Level } from './levels.ts';
export { sampleAnswers, type Roll } from './sampler.ts';
