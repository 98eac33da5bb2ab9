<script setup lang="ts">
// Workers are lanes and time runs to the right, so a row that changes lane has crossed the network.
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Trace } from '../../engine/trace/trace';
import RichText from '../components/RichText.vue';
import { captionsOf } from './cluster/captions';
import { rem } from './cluster/chip-style';
import ClusterLegend from './cluster/ClusterLegend.vue';
import ClusterTable from './cluster/ClusterTable.vue';
import { frameOf, HEADING_HEIGHT, namesWidth } from './cluster/frame';
import { hasMatrix, type Column } from './cluster/layout';
import { t } from './cluster/messages';
import OutlineColumn from './cluster/OutlineColumn.vue';
import { usePlayback } from './cluster/playback';
import PlayControls from './cluster/PlayControls.vue';
import { pixelsPerRem, useRoom } from './cluster/room';
import { inputColumns } from './cluster/routes';
import StreamColumn from './cluster/StreamColumn.vue';
import StreamHeading from './cluster/StreamHeading.vue';
import { streamsOf } from './cluster/streams';
import { workerColor } from './colors';
import FlowMatrix from './parts/FlowMatrix.vue';

const props = defineProps<{ trace: Trace }>();

const scroller = useTemplateRef<HTMLElement>('scroller');
const room = useRoom(scroller);
const streams = computed(() => streamsOf(props.trace));
const captions = computed(() => captionsOf(props.trace, streams.value));
const frame = computed(() => frameOf(props.trace, streams.value, room.value));
const layout = computed(() => frame.value.layout);
const panned = ref(false);

const playback = usePlayback(computed(() => captions.value.length - 1));
const { position, stage, playing } = playback;
watch(
  () => props.trace,
  (trace) => (trace.executed ? playback.playOnce(trace) : playback.seek(0)),
  { immediate: true },
);

/** Nothing travels in a plan that was only explained, so all of it is shown at once. */
const progressOf = ({ stream }: Column): number =>
  props.trace.executed ? Math.min(1, Math.max(0, position.value - stream.stage + 1)) : 1;
const current = computed(() => layout.value.columns.find(({ stream }) => stream.stage === stage.value));
const involved = computed(() =>
  current.value && stage.value > 0 ? [...inputColumns(layout.value, current.value), current.value] : [],
);
const matrix = computed(() => current.value !== undefined && hasMatrix(current.value));

/** Pans a plan that is wider than the pane, so that the current stage is in view. */
function follow(): void {
  if (!scroller.value || !current.value) return;
  const { x, width } = current.value;
  const unit = pixelsPerRem() * frame.value.zoom;
  const matrixWidth = scroller.value.querySelector<HTMLElement>('.matrix')?.offsetWidth ?? 0;
  const left = (namesWidth() + x + width + 0.6) * unit + matrixWidth - scroller.value.clientWidth;
  const senders = ((involved.value[0]?.x ?? 0) - 0.4) * unit;
  scroller.value.scrollTo({ left: matrix.value || stage.value === 0 ? Math.min(left, senders) : left });
}
watch([current, room], follow, { flush: 'post' });
</script>

<template>
  <div class="cluster-view">
    <p class="caption" :aria-live="playing ? 'off' : 'polite'" aria-atomic="true">
      <RichText :parts="t.rich('<b>{title}.</b> {text}', captions[stage] ?? { title: '', text: '' })" />
    </p>
    <div
      ref="scroller"
      class="scroller"
      :class="{ panned }"
      :style="{ scrollPaddingLeft: rem(namesWidth()) }"
      @scroll="panned = Boolean(scroller?.scrollLeft)"
    >
      <div
        class="film"
        :style="{
          zoom: frame.zoom,
          '--headings': rem(HEADING_HEIGHT),
          gridTemplate: `${rem(HEADING_HEIGHT)} ${rem(layout.height)} / ${rem(namesWidth())} ${rem(layout.width)}`,
        }"
      >
        <div class="corner muted" aria-hidden="true">
          <span>{{ t('In total') }}</span><span v-if="layout.columns.some(({ chips }) => chips?.length)">{{
            t('Columns')
          }}</span>
        </div>
        <div class="headings" role="group" :aria-label="t('Streams of rows')">
          <StreamHeading
            v-for="column in layout.columns"
            :key="column.stream.node.id"
            :trace="trace"
            :column="column"
            :reached="progressOf(column) > 0"
            :aria-current="column.stream.stage === stage ? 'step' : undefined"
            @click="playback.show(column.stream.stage)"
          />
        </div>
        <div class="names" aria-hidden="true">
          <div
            v-for="lane in layout.lanes"
            :key="lane.id"
            class="lane name"
            :class="{ thin: lane.height < 1 }"
            :style="{ top: rem(lane.y), height: rem(lane.height), '--worker': workerColor(lane.id) }"
          >
            <span v-if="lane.height >= 0.75 || lane.id % 4 === 0">{{ lane.name }}</span>
          </div>
        </div>
        <div class="lanes">
          <div aria-hidden="true">
            <div
              v-for="lane in layout.lanes"
              :key="lane.id"
              class="lane"
              :style="{ top: rem(lane.y), height: rem(lane.height), '--worker': workerColor(lane.id) }"
            />
            <div
              v-for="column in involved"
              :key="column.stream.node.id"
              class="spotlight"
              :class="{ idle: position === captions.length - 1 }"
              :style="{ left: rem(column.x - 0.25), width: rem(column.width + 0.5) }"
            />
            <template v-for="column in layout.columns" :key="column.stream.node.id">
              <StreamColumn
                v-if="column.stream.counts"
                :layout="layout"
                :column="column"
                :progress="progressOf(column)"
              />
              <OutlineColumn v-else-if="progressOf(column) > 0" :trace="trace" :column="column" />
            </template>
          </div>
          <div v-if="matrix && current" class="matrix" :style="{ left: rem(current.x + current.width + 0.6) }">
            <FlowMatrix :trace="trace" :node="current.stream.node" />
          </div>
        </div>
      </div>
    </div>
    <ClusterTable v-if="streams.some(({ counts }) => counts)" :trace="trace" :streams="streams" />
    <div v-if="captions.length > 1" class="footer">
      <PlayControls :playback="playback" :titles="captions.map(({ title }) => title)" />
      <ClusterLegend :layout="layout" />
    </div>
  </div>
</template>

<style scoped src="./cluster/cluster-view.css"></style>
