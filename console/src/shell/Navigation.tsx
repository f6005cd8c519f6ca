import { Menu, Text, UnstyledButton, useMantineColorScheme } from "@mantine/core";
import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { Check, ChevronsUpDown, LogOut, Monitor, Moon, Sun } from "lucide-react";
import { useEffect, useRef } from "react";
import { api } from "../api/client";
import { useGet } from "../api/queries";
import { setToken } from "../api/token";
import { addCredits, formatCredits } from "../format/credits";
import { useMe } from "./me";
import type { Panel } from "./panels";
import classes from "./shell.module.css";

const THEMES = [
  { scheme: "light", label: "Light", icon: Sun },
  { scheme: "dark", label: "Dark", icon: Moon },
  { scheme: "auto", label: "As the system", icon: Monitor },
] as const;

export function Navigation({ panels }: { panels: Panel[] }) {
  const me = useMe();
  const shown = panels.filter((panel) => panel.isFor(me) && panel.links.length);
  const list = useRef<HTMLDivElement>(null);
  const address = useLocation({ select: (location) => location.pathname });
  // An admin's links do not all fit a low window.
  useEffect(() => {
    list.current?.querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest" });
  }, [address]);
  return (
    <>
      <div ref={list} className={classes.links}>
        {shown.map((panel, index) => (
          <nav key={panel.title} aria-label={panel.title}>
            {index > 0 && <div className={classes.panelTitle}>{panel.title}</div>}
            {panel.links
              .filter((link) => link.isFor?.(me) ?? true)
              .map(({ to, label, exact, icon: Icon, badge: Badge }) => (
                <Link
                  key={to}
                  to={to}
                  activeOptions={{ exact, includeSearch: false }}
                  className={classes.link}
                >
                  <Icon size={16} />
                  {label}
                  {Badge && <Badge />}
                </Link>
              ))}
          </nav>
        ))}
      </div>
      <AccountMenu />
    </>
  );
}

function AccountMenu() {
  const me = useMe();
  const wallet = useGet("/wallet").data;
  const navigate = useNavigate();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const name = me.name || me.email;
  const signOut = async () => {
    // This browser forgets the key even if the server cannot be told.
    await api.POST("/sign-out").catch(() => {});
    setToken(null);
    await navigate({ to: "/" });
  };
  return (
    <Menu position="top-start" width="target">
      <Menu.Target>
        <UnstyledButton className={classes.link} mt="xs" px={6} title="Theme and signing out">
          <span className={classes.initial} aria-hidden>
            {[...name][0]?.toUpperCase()}
          </span>
          <span style={{ minWidth: 0, flex: 1 }}>
            <Text span display="block" truncate c="var(--text)" fw={550} lh={1.3}>
              {name}
            </Text>
            <Text span display="block" truncate size="xs" className="figure" mih="1.4em">
              {wallet && `${formatCredits(addCredits(wallet.available, wallet.held))} credits`}
            </Text>
          </span>
          <ChevronsUpDown size={14} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {THEMES.map(({ scheme, label, icon: Icon }) => (
          <Menu.Item
            key={scheme}
            leftSection={<Icon size={15} />}
            rightSection={scheme === colorScheme && <Check size={14} aria-label="in use" />}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut size={15} />} onClick={signOut}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
