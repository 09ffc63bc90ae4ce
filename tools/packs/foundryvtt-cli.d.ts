// The package ships no types. These are the calls that the project makes.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string): Promise<void>;
}
