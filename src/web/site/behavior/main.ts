import { setUpCalculator } from "./calculator.ts";
import { setUpForms } from "./forms.ts";
import { setUpHeroVideo } from "./hero-video.ts";
import { setUpMenu } from "./menu.ts";
import { setUpPage } from "./page.ts";
import { setUpTabs } from "./tabs.ts";

for (const setUp of [setUpForms, setUpCalculator, setUpMenu, setUpTabs, setUpHeroVideo, setUpPage]) setUp();
