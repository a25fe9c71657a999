export const kindsOf = (suit: string) => [...'123456789'].map((number) => number + suit);
