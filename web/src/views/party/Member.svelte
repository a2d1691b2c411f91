<!-- @component One member: how they fare, opening to their fields. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { ComponentProps } from "svelte";
  import type { PartySummary } from "../../engine/generated/answers";
  import { speed, weight } from "../../journey/measures";
  import Steps from "../../journey/Steps.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { capitalised, label } from "../../ui/format";
  import { rememberSections } from "../../ui/sections";
  import MemberFields from "./MemberFields.svelte";

  type Props = ComponentProps<typeof MemberFields> & {
    summary?: PartySummary;
    open: boolean;
    onremove: () => void;
  };

  let { summary, open = $bindable(), onremove, ...fields }: Props = $props();

  rememberSections();

  const { name, kind } = $derived(fields.member);
  const pace = $derived(summary?.members[fields.index]);
  const fastest = $derived(Math.max(...(summary?.members.map((each) => each.miles_per_hour ?? 0) ?? [])));
  const facts = $derived(
    [
      !label(name).startsWith(label(kind)) && label(kind),
      pace?.load && weight(pace.load),
      (pace?.load || "encumbrance" in fields.member.given) && pace?.band !== "none" && pace?.band,
      fields.known.conditions.length && fields.member.condition.text.replaceAll("-", " "),
      pace?.doing,
    ].filter(Boolean),
  );
</script>

<li class={["card", { slowest: summary?.slowest === name }]} aria-label={name}>
  <button class="summary" aria-expanded={open} onclick={() => (open = !open)}>
    <ChevronRight />
    <span class="who">{capitalised(name)} <span class="hint">{facts.join(" · ")}</span></span>
    {#if pace?.miles_per_hour}
      <span class="speed" style:--share={pace.miles_per_hour / fastest}>{speed(pace.miles_per_hour)}</span>
    {/if}
  </button>
  {#if open}
    <div class="stack">
      <MemberFields {...fields}>
        {#if pace?.steps.length}<Disclosure title="Why this speed">
            <Steps steps={pace.steps} />
          </Disclosure>{/if}
      </MemberFields>
      <div>
        <button class="quiet" disabled={fields.party.members.length < 2} onclick={onremove}>
          <Trash />Remove {name}
        </button>
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    padding: 0;

    > div {
      padding: var(--s1) var(--s3) var(--s2);
    }
  }

  .summary {
    width: 100%;
    padding: var(--s2) var(--s3) var(--s2) var(--s2);
    border: 0;
    text-align: left;
  }

  [aria-expanded="true"] > :global(svg) {
    rotate: 90deg;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .hint {
    margin-left: var(--s1);
    font-weight: 400;
  }

  .speed {
    --bar: var(--edge);
    width: 5.5rem;
    padding-bottom: 3px;
    background: linear-gradient(var(--bar), var(--bar)) no-repeat left bottom / calc(100% * var(--share)) 3px;
    font-size: var(--small);
  }

  .slowest .speed {
    --bar: var(--accent);
    color: var(--accent);
  }
</style>
