import { NativeSelect, NumberInput, SimpleGrid, Stack, Text } from "@mantine/core";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { CpuInput, SizeInput } from "../../components/fields";
import { SliceGlyph } from "../../components/SliceGlyph";
import { Loaded } from "../../components/states";
import { formatCredits, isZero, toMicros } from "../../format/credits";
import { formatCpu, formatNumber, formatSize } from "../../format/quantities";
import { cardShare, isSlice } from "../sessions/describe";
import classes from "./start.module.css";

/** With a preset, or else a size of one's own. */
export type Size = Schemas["SessionResume"];

type Choice = Schemas["Availability"];

interface SizePickerProps {
  value: Size;
  onChange: (size: Size) => void;
  group?: string;
}

const MANY = 99;

export function SizePicker({ value, onChange, group }: SizePickerProps) {
  const choices = useAll("/availability", { query: { group } }, { keepPrevious: true });
  const radios = useId();
  return (
    <Loaded query={choices}>
      {(all) => {
        const offerings = [...new Set(all.flatMap(({ offering }) => offering ?? []))];
        const shown = bestOfEachPreset(all, value.offering);
        const chosen = shown.find(({ preset }) => preset === value.preset);
        const { offering } = value;
        return (
          <Stack gap="sm">
            {offerings.length > 1 && (
              <NativeSelect
                aria-label="Card model"
                maw={320}
                data={[{ value: "", label: "The cheapest card that has room" }, ...offerings]}
                value={offering ?? ""}
                onChange={({ target }) =>
                  onChange({ ...value, offering: target.value || undefined })
                }
              />
            )}
            <div role="radiogroup" aria-label="Size" className={classes.tiles}>
              {shown.map((choice) => (
                <Tile
                  key={choice.preset}
                  radios={radios}
                  name={choice.preset}
                  glyph={<SliceGlyph share={cardShare(choice)} />}
                  checked={choice === chosen}
                  onChoose={() =>
                    onChange({
                      preset: choice.preset,
                      offering: choice.gpus ? offering : undefined,
                    })
                  }
                >
                  <Terms choice={choice} />
                </Tile>
              ))}
              <Tile
                radios={radios}
                name="Custom"
                glyph={<SlidersHorizontal size={22} color="var(--muted)" style={{ margin: 3 }} />}
                checked={!value.preset}
                onChoose={() => onChange({ offering, gpus: offerings.length ? 1 : 0 })}
              >
                <Text size="xs" c="dimmed">
                  Several cards, or your own VRAM, CPU and memory
                </Text>
              </Tile>
            </div>
            {!value.preset && <CustomSize value={value} onChange={onChange} />}
          </Stack>
        );
      }}
    </Loaded>
  );
}

/** What the scheduler would give: the cheapest offering with room. Smallest first. */
export function bestOfEachPreset(choices: Choice[], offering?: string | null): Choice[] {
  const best = new Map<string, Choice>();
  const ranked = choices
    .filter((choice) => !offering || !choice.offering || choice.offering === offering)
    .sort(
      (a, b) =>
        Number(!a.free) - Number(!b.free) ||
        Number(toMicros(a.price_per_hour) - toMicros(b.price_per_hour)),
    );
  for (const choice of ranked) if (!best.has(choice.preset)) best.set(choice.preset, choice);
  return [...best.values()].sort(
    (a, b) => cardShare(a) - cardShare(b) || a.preset.localeCompare(b.preset),
  );
}

interface TileProps {
  radios: string;
  name: string;
  glyph: ReactNode;
  checked: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Tile({ radios, name, glyph, checked, onChoose, children }: TileProps) {
  const terms = useId();
  return (
    <label className={classes.tile}>
      <input
        type="radio"
        name={radios}
        aria-label={name}
        aria-describedby={terms}
        checked={checked}
        onChange={onChoose}
      />
      <span className={classes.tileName}>
        {glyph}
        {name}
      </span>
      <div id={terms} style={{ display: "contents" }}>
        {children}
      </div>
    </label>
  );
}

function Terms({ choice }: { choice: Choice }) {
  const { gpus, offering, vram_mib, price_per_hour: price, free } = choice;
  return (
    <>
      <Text>
        {!gpus
          ? "No card"
          : isSlice(choice)
            ? `${formatSize(vram_mib)} of ${offering}`
            : `A whole ${offering}`}
      </Text>
      <Text size="xs" c="dimmed">
        {formatCpu(choice.cpu_milli)} · {formatSize(choice.memory_mib)}
      </Text>
      <div className={classes.tileFoot}>
        <Text span fw={600} className="figure">
          {isZero(price) ? "No cost" : `${formatCredits(price)}/h`}
        </Text>
        <Text span size="xs" fw={550} c={free ? "var(--good)" : "var(--warn)"}>
          {free > MANY ? `${MANY}+ free` : free ? `${formatNumber(free)} free` : "None free"}
        </Text>
      </div>
    </>
  );
}

function CustomSize({ value, onChange }: Omit<SizePickerProps, "group">) {
  const set = (changed: Size) => onChange({ ...value, ...changed });
  const setCards = (gpus: number) =>
    set(gpus ? { gpus } : { gpus, vram_mib: null, offering: null });
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing={10}>
      <NumberInput
        label="Cards"
        min={0}
        max={64}
        allowDecimal={false}
        allowNegative={false}
        value={value.gpus ?? ""}
        onChange={(gpus) => (gpus === "" ? set({ gpus: null }) : setCards(Number(gpus)))}
      />
      <SizeInput
        label="VRAM of each"
        placeholder="All"
        disabled={value.gpus === 0}
        value={value.vram_mib ?? null}
        onChange={(vram_mib) => set({ vram_mib })}
      />
      <CpuInput
        label="CPU"
        placeholder="Its share"
        value={value.cpu_milli ?? null}
        onChange={(cpu_milli) => set({ cpu_milli })}
      />
      <SizeInput
        label="Memory"
        placeholder="Its share"
        value={value.memory_mib ?? null}
        onChange={(memory_mib) => set({ memory_mib })}
      />
    </SimpleGrid>
  );
}
