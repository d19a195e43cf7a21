import type { Component } from 'svelte'
import type { Kind } from '@shared/games'
import MudPoster from './mud/Poster.svelte'
import RacePoster from './race/Poster.svelte'

/** Kept out of the views, so that the first screen does not wait for the boards to load. */
export const POSTERS: Record<Kind, Component> = { mud: MudPoster, race: RacePoster }
