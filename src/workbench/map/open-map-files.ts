import { refusal, UserError } from '../../platform/i18n/user-error.ts';
import { MAP_LIMITS, type GridMap } from '../../maps/grid.ts';
import { parseMap } from '../../maps/map-file.ts';
import { parseScenarios, type Scenario } from '../../maps/scenario-file.ts';
import { inFile } from '../../platform/files/refusals.ts';
import { decodeTextFile } from '../../platform/files/text-file.ts';
import { bytesOf } from '../../platform/ui/files.ts';
import { mapText } from './words/maps.ts';

export interface MapWithScenarios {
  readonly map: GridMap;
  readonly scenarios?: readonly Scenario[];
}

async function read<T>(file: File, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await decodeTextFile(await bytesOf(file, MAP_LIMITS.fileBytes), MAP_LIMITS.fileBytes));
  } catch (error) {
    throw error instanceof UserError ? inFile(file.name, error) : error;
  }
}

/** A map, its scenarios, or both. Scenarios alone are for the map that is open. Nothing changes unless all is sound. */
export async function readMapFiles(files: readonly File[], open?: GridMap): Promise<MapWithScenarios> {
  // Notepad adds `.txt` to a name.
  const scenarioFiles = files.filter(({ name }) => /\.scen(\.txt)?$/i.test(name));
  const mapFiles = files.filter((file) => !scenarioFiles.includes(file));
  if (mapFiles.length > 1 || scenarioFiles.length > 1) throw refusal(mapText.oneOfEach);
  const map = mapFiles[0] ? await read(mapFiles[0], parseMap) : open;
  if (!map) throw refusal(mapText.mapFirst);
  return {
    map,
    scenarios: scenarioFiles[0] && (await read(scenarioFiles[0], (text) => parseScenarios(text, map))),
  };
}
