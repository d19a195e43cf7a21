/** A request to the bin, about things of one type. */
export const binned = (type, ...ids) => ({ items: ids.map((id) => ({ type, id })) })
