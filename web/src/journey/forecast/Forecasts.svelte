<!-- @component What more can be asked of any journey, each a step away. -->
<script lang="ts">
  import type { Subject } from "../../engine/generated/questions";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Chase from "./Chase.svelte";
  import Compare from "./Compare.svelte";
  import Deadline from "./Deadline.svelte";
  import Odds from "./Odds.svelte";

  interface Props {
    subject: Subject;
    /** Keeps a route to roads and trails. */
    keepToWays?: () => void;
    takeFastest?: () => void;
  }

  let { subject, ...steering }: Props = $props();
</script>

<Disclosure title="The odds" aside="if the dice are rolled"><Odds {subject} /></Disclosure>
<Disclosure title="A deadline" aside="can we be there in time?">
  <Deadline {subject} {...steering} />
</Disclosure>
<Disclosure title="A chase" aside="where do they catch up?"><Chase {subject} /></Disclosure>
<Disclosure title="In other games"><Compare {subject} /></Disclosure>
