//! The bookkeeping, on its own and against a simple model of a driver.

use crate::mappings::Mappings;
use crate::objects::{Argument, MOST_RETAINS, Name, Objects, REMEMBERED};
use crate::quarantine::{LARGEST, MOST, MOST_BYTES, Quarantine};
use crate::shared::api::{Access, Id, Kind};
use crate::site::Site;
use crate::table::{Handle, Table};
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};

const fn site(number: u32) -> Site {
    Site { number, function: Id::clFinish }
}

const HERE: Site = site(1);

#[derive(Default)]
struct Books {
    objects: Objects,
    quarantine: Quarantine,
    last_address: u64,
}

impl Books {
    fn make(&mut self, kind: Kind, parents: &[Handle], bytes: Option<usize>) -> Handle {
        self.last_address += 256;
        self.objects.create(Handle(kind, self.last_address), HERE, parents, bytes).handle
    }

    /// The releases that reach the driver.
    fn release(&mut self, handle: Handle) -> Vec<Handle> {
        let (mut due, last) = (Vec::new(), self.objects.release(handle, HERE));
        if !last.is_some_and(|name| self.quarantine.admit(&mut self.objects, name, &mut due)) {
            due.push(handle);
        }
        due
    }

    fn is_usable(&self, handle: Handle) -> bool {
        self.objects.find(handle).unwrap().is_usable()
    }
}

#[test]
fn the_table_agrees_with_a_tree() {
    for (seed, stride) in [(0, 16), (1, 4096), (2, 2 << 20)] {
        let (mut random, mut table, mut tree) = (Rng::with_seed(seed), Table::default(), BTreeMap::new());
        for value in 0..20_000 {
            let handle =
                Handle(random.choice([Kind::Mem, Kind::Event]).unwrap(), random.u64(..4000) * stride);
            assert_eq!(table.get(handle), tree.get(&handle), "seed {seed}");
            match random.u8(..4) {
                0 => assert_eq!(table.remove(handle), tree.remove(&handle), "seed {seed}"),
                _ => assert_eq!(table.insert(handle, value), tree.insert(handle, value), "seed {seed}"),
            }
        }
        assert_eq!(BTreeSet::from_iter(table.values()), BTreeSet::from_iter(tree.values()), "seed {seed}");
    }
}

#[test]
fn an_address_that_is_reused_gets_a_new_name_unless_the_program_holds_it() {
    let (mut objects, handle) = (Objects::default(), Handle(Kind::Device, 4096));
    let first = objects.create(handle, HERE, &[], None);
    assert!(objects.create(handle, HERE, &[], None) == first);
    assert!(objects.release(handle, HERE).is_none());
    assert!(objects.release(handle, HERE) == Some(first));
    assert!(objects.release(handle, HERE).is_none());
    assert_eq!(objects.create(handle, HERE, &[], None).to_string(), "device#2");
    assert!(objects.get(first).is_none());
}

#[test]
fn a_queried_parent_is_usable_until_its_last_child_goes() {
    let mut books = Books::default();
    let whole = books.make(Kind::Mem, &[], Some(64));
    let parts = [(); 2].map(|()| books.make(Kind::Mem, &[whole], Some(16)));
    books.release(whole);
    assert!(!books.is_usable(whole));
    books.objects.lend(Some(parts[0]), whole);
    books.release(parts[0]);
    assert!(books.is_usable(whole));
    books.release(parts[1]);
    assert!(!books.is_usable(whole));
}

#[test]
fn only_so_many_released_objects_and_retains_are_remembered() {
    let mut books = Books::default();
    for _ in 0..2 * REMEMBERED {
        let sampler = books.make(Kind::Sampler, &[], None);
        books.release(sampler);
    }
    assert_eq!(books.objects.all().count(), REMEMBERED);
    let kept = books.make(Kind::Sampler, &[], None);
    (2..100).for_each(|number| books.objects.retain(kept, site(number / 2)));
    let retained = &books.objects.find(kept).unwrap().retained;
    assert_eq!((retained.len(), retained[1].number, retained.last().unwrap().number), (MOST_RETAINS, 2, 49));
}

#[test]
fn a_forgotten_object_is_no_argument() {
    let mut books = Books::default();
    let [buffer, kernel] = [Kind::Mem, Kind::Kernel].map(|kind| books.make(kind, &[], None));
    let name = books.objects.find(buffer).unwrap().name;
    books.objects.change(kernel, |kernel| kernel.arguments = vec![Argument::Object(name)]);
    books.objects.forget(buffer);
    assert!(books.objects.find(kernel).unwrap().arguments == [Argument::Value]);
}

#[test]
fn an_event_leaves_the_quarantine_with_its_kernel_and_not_with_another() {
    let mut books = Books::default();
    let [kernel, other] = [(); 2].map(|()| books.make(Kind::Kernel, &[], None));
    let launch = books.make(Kind::Event, &[kernel], Some(0));
    let [marker, late] = [(); 2].map(|()| books.make(Kind::Event, &[launch], Some(0)));
    assert!(books.release(launch).is_empty() && books.release(marker).is_empty());
    assert!(books.release(other) == [other]);
    assert!(books.release(kernel) == [launch, marker, kernel]);
    assert!(books.release(late) == [late]);
}

#[test]
fn the_oldest_leave_a_full_quarantine() {
    let limits = [
        (Kind::Event, 0, MOST[0]),
        (Kind::Mem, 1, MOST[1]),
        (Kind::Mem, LARGEST, 4),
        (Kind::Mem, LARGEST + 1, 0),
    ];
    for (kind, bytes, room) in limits {
        let mut books = Books::default();
        let all = Vec::from_iter((0..room + 2).map(|_| books.make(kind, &[], Some(bytes))));
        assert!(Vec::from_iter(all.iter().flat_map(|&handle| books.release(handle))) == all[..2]);
    }
}

/// A driver in which each object keeps all of its parents alive, and whose addresses are reused at once.
#[derive(Default)]
struct Driver(BTreeMap<Handle, (u32, Vec<Handle>, usize)>);

impl Driver {
    fn release(&mut self, handle: Handle) {
        let references = &mut self.0.get_mut(&handle).expect("it was released too often").0;
        *references -= 1;
        if *references == 0 {
            self.0.remove(&handle).unwrap().1.into_iter().for_each(|parent| self.release(parent));
        }
    }

    /// Those of the program's objects, and all that they keep alive.
    fn reached_from(&self, held: &[Handle]) -> Vec<Handle> {
        let mut reached = held.to_vec();
        for index in 0.. {
            let Some(handle) = reached.get(index) else { break };
            let new = Vec::from_iter(self.0[handle].1.iter().copied().filter(|it| !reached.contains(it)));
            reached.extend(new);
        }
        reached
    }
}

#[test]
fn the_quarantine_delays_only_small_objects_and_gives_each_back_once() {
    use Kind::*;
    let mut delayed = 0;
    for seed in 0..30 {
        let (mut random, mut books, mut driver) = (Rng::with_seed(seed), Books::default(), Driver::default());
        // The program's references.
        let mut held: Vec<Handle> = Vec::new();
        for _ in 0..250 {
            let chosen = random.choice(&held).copied();
            match (random.u8(..10), chosen) {
                (0..4, Some(handle)) => {
                    held.remove(held.iter().position(|&it| it == handle).unwrap());
                    books.release(handle).into_iter().for_each(|handle| driver.release(handle));
                }
                // The program retains one of its objects, or a parent that a query of it returns.
                (4, Some(subject)) => {
                    let parents = driver.0[&subject].1.iter().copied().filter(|_| subject.0 != Event);
                    let handle = random.choice(Vec::from_iter(parents)).unwrap_or(subject);
                    if handle != subject {
                        books.objects.lend(Some(subject), handle);
                    }
                    assert!(books.is_usable(handle), "seed {seed}");
                    books.objects.retain(handle, HERE);
                    driver.0.get_mut(&handle).unwrap().0 += 1;
                    held.push(handle);
                }
                _ => {
                    let kinds = [Context, CommandQueue, Program, Kernel, Mem, Mem, Event, Event];
                    let kind = random.choice(kinds).unwrap();
                    let wanted: &[Kind] = match kind {
                        Context => &[],
                        Kernel => &[Program],
                        Mem => &[Context, Mem][..random.usize(1..=2)],
                        Event => &[CommandQueue, Kernel, Mem, Event][..random.usize(1..=4)],
                        _ => &[Context],
                    };
                    let mut pick =
                        |&kind: &Kind| random.choice(Vec::from_iter(held.iter().filter(|it| it.0 == kind)));
                    let parents = Vec::from_iter(wanted.iter().filter_map(&mut pick).copied());
                    let sizes = [Some(64), Some(LARGEST), Some(LARGEST), Some(LARGEST + 1), None];
                    let bytes = if kind == Mem {
                        random.choice(sizes).unwrap()
                    } else {
                        (kind == Event).then_some(0)
                    };
                    let handle =
                        (1..).map(|it| Handle(kind, it * 256)).find(|it| !driver.0.contains_key(it)).unwrap();
                    parents.iter().for_each(|parent| driver.0.get_mut(parent).unwrap().0 += 1);
                    books.objects.create(handle, HERE, &parents, bytes);
                    driver.0.insert(handle, (1, parents, bytes.unwrap_or(usize::MAX)));
                    held.push(handle);
                }
            }
            // Whatever is alive only because of the quarantine is small, and all of it together is too.
            let reached = driver.reached_from(&held);
            let extra = Vec::from_iter(driver.0.iter().filter(|it| !reached.contains(it.0)).map(|it| it.1.2));
            assert!(extra.iter().all(|&bytes| bytes <= LARGEST), "seed {seed}");
            assert!(extra.iter().sum::<usize>() <= MOST_BYTES, "seed {seed}");
            delayed += extra.len();
            assert_dependents_are_counted(&books.objects, seed);
        }
        for handle in held {
            books.release(handle).into_iter().for_each(|handle| driver.release(handle));
        }
        books.quarantine.empty(&mut books.objects).into_iter().for_each(|handle| driver.release(handle));
        assert!(driver.0.is_empty(), "seed {seed}");
    }
    assert!(delayed > 5_000, "the quarantine was hardly used: {delayed}");
}

fn assert_dependents_are_counted(objects: &Objects, seed: u64) {
    let (all, mut counts) = (Vec::from_iter(objects.all()), BTreeMap::<Name, [i32; 2]>::new());
    for object in &all {
        for &parent in &object.lineage {
            let count = counts.entry(parent).or_default();
            *count = [0, 1].map(|index| count[index] + object.weight()[index]);
        }
    }
    for object in all {
        assert_eq!(object.dependents, counts.get(&object.name).copied().unwrap_or_default(), "seed {seed}");
    }
}

#[test]
fn a_mapping_forbids_what_the_specification_does() {
    // A buffer, two parts of it, an image of the first part, another buffer, and a sampler with the first's number.
    const PARENTS: [&[usize]; 6] = [&[], &[0], &[0], &[1, 0], &[], &[]];
    let are_associated = |a: usize, b: usize| a == b || PARENTS[a].contains(&b) || PARENTS[b].contains(&a);
    let (mut books, mut handles) = (Books::default(), Vec::new());
    for (index, parents) in PARENTS.iter().enumerate() {
        let parent = Vec::from_iter(parents.first().map(|&parent| handles[parent]));
        handles.push(books.make(if index == 5 { Kind::Sampler } else { Kind::Mem }, &parent, None));
    }
    let object = |index: usize| books.objects.find(handles[index]).unwrap();
    for seed in 0..100 {
        let (mut random, mut mappings, mut model) = (Rng::with_seed(seed), Mappings::default(), Vec::new());
        for _ in 0..60 {
            // Only mappings for reading share an address.
            let (index, address) = (random.usize(..6), random.u64(1..4));
            let mapping = (index, address, address == 1);
            if index < 5 && random.u8(..4) == 0 {
                mappings.map(object(index), address, mapping.2, HERE);
                model.push(mapping);
            } else {
                let expected = model.iter().position(|&it| it == mapping).map(|at| model.remove(at));
                assert_eq!(
                    mappings.unmap(object(index), Some(address)).is_some(),
                    expected.is_some(),
                    "seed {seed}"
                );
            }
            assert_eq!(mappings.all().len(), model.len(), "seed {seed}");
            for (used, access) in
                (0..6).flat_map(|it| [Access::None, Access::Read, Access::Write].map(|to| (it, to)))
            {
                let forbids = |writes| access == Access::Write || (writes && access == Access::Read);
                let expected =
                    model.iter().any(|&(it, _, writes)| are_associated(it, used) && forbids(writes));
                assert_eq!(mappings.conflict(object(used), access).is_some(), expected, "seed {seed}");
            }
        }
    }
}
